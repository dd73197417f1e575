package form

import (
	"slices"

	"github.com/stripes/stripes/internal/facts/code"
)

// MaxChain is the most clauses that are nested to express a construct that is flat in the source.
const MaxChain = 1000

// Case is one arm of an if, switch, match or select.
type Case struct {
	Pos code.Pos
	// Cond is nil for the arm that is taken when no other is.
	Cond code.Node
	Body []code.Node
	// FallsThrough runs the next arm's body when this one's reaches its end.
	FallsThrough bool
}

// Chain appends cases to out as nested Ifs.
func (b *Builder) Chain(out []code.Node, cases []Case) []code.Node {
	var rest []code.Node
	for _, c := range cases {
		if c.Cond == nil {
			rest = append(rest, c.Body...)
		}
	}
	if len(cases) > MaxChain {
		b.Fail(cases[MaxChain].Pos.Line())
		var excess []code.Node
		for _, c := range cases[MaxChain:] {
			if c.Cond != nil {
				excess = append(excess, &code.If{Pos: c.Pos, Cond: Opaque(c.Pos, c.Cond), Then: c.Body})
			}
		}
		cases, rest = cases[:MaxChain], append(excess, rest...)
	}
	for _, c := range slices.Backward(cases) {
		if c.Cond != nil {
			rest = []code.Node{&code.If{Pos: c.Pos, Cond: c.Cond, Then: c.Body, Else: rest}}
		}
	}
	return append(out, rest...)
}

// jumpTarget is an enclosing loop, switch or labelled block.
type jumpTarget struct {
	label string
	loop  bool
	// block is set for a target that only a break with its label leaves.
	block bool
	// onward holds the jumps that go on to a target further out once this loop is left.
	onward []code.Node
}

// EnterLoop starts the body of a loop. The label may be empty.
func (b *Builder) EnterLoop(label string) {
	b.targets = append(b.targets, jumpTarget{label: label, loop: true})
}

// LeaveLoop appends loop to out, followed by the labelled jumps that pass through it.
func (b *Builder) LeaveLoop(out []code.Node, loop *code.Loop) []code.Node {
	out = append(out, loop)
	for _, jump := range b.leave().onward {
		pos := code.Pos(jump.Line())
		out = append(out, &code.If{Pos: pos, Cond: Opaque(pos), Then: []code.Node{jump}})
	}
	return out
}

// EnterSwitch starts a switch or a select. The label may be empty.
func (b *Builder) EnterSwitch(label string) { b.targets = append(b.targets, jumpTarget{label: label}) }

// EnterBlock starts a labelled block. LeaveSwitch ends it, given its body as a case with no condition.
func (b *Builder) EnterBlock(label string) {
	b.targets = append(b.targets, jumpTarget{label: label, block: true})
}

// LeaveSwitch appends cases to out as nested Ifs, without the breaks that leave the switch.
func (b *Builder) LeaveSwitch(out []code.Node, cases []Case) []code.Node {
	// A body that is fallen into appears in both arms. The limit keeps nested switches from multiplying.
	const maxRepeatedNodes = 200
	b.leave()
	var next []code.Node
	for i := range slices.Backward(cases) {
		c := &cases[i]
		fallsThrough := c.FallsThrough && !jumps(c.Body)
		c.Body = b.withoutCaseEnds(c.Body, 0)
		if fallsThrough && fits(maxRepeatedNodes, next...) {
			c.Body = slices.Concat(c.Body, next)
		}
		next = c.Body
	}
	return b.Chain(out, cases)
}

func (b *Builder) leave() jumpTarget {
	last := b.targets[len(b.targets)-1]
	b.targets = b.targets[:len(b.targets)-1]
	return last
}

// Break leaves the statement with the given label, or the innermost loop or switch.
func (b *Builder) Break(pos code.Pos, label string) code.Node {
	jump := &code.Break{Pos: pos}
	for i, target := range slices.Backward(b.targets) {
		if target.label != label && (label != "" || target.block) {
			continue
		}
		if !target.loop {
			if b.caseEnds == nil {
				b.caseEnds = map[*code.Break]bool{}
			}
			b.caseEnds[jump] = true
		}
		return b.jumpOutTo(i, jump)
	}
	return jump
}

// Continue starts the next round of the loop with the given label, or of the innermost loop.
func (b *Builder) Continue(pos code.Pos, label string) code.Node {
	jump := &code.Continue{Pos: pos}
	for i, target := range slices.Backward(b.targets) {
		if label != "" && target.label == label {
			return b.jumpOutTo(i, jump)
		}
	}
	return jump
}

// jumpOutTo routes jump through the loops inside its target. The form has no labels, so each such
// loop is left by a Break, and is followed by a branch that may carry the jump on.
func (b *Builder) jumpOutTo(target int, jump code.Node) code.Node {
	const maxOnward = 8 // more of them tell nothing new
	for i := target + 1; i < len(b.targets); i++ {
		if inner := &b.targets[i]; inner.loop {
			if len(inner.onward) < maxOnward {
				inner.onward = append(inner.onward, jump)
			}
			jump = &code.Break{Pos: code.Pos(jump.Line())}
		}
	}
	return jump
}

// withoutCaseEnds removes the breaks that leave a switch. What follows a branch that
// breaks moves into the other branch, so that it is still skipped.
func (b *Builder) withoutCaseEnds(body []code.Node, moves int) []code.Node {
	const maxMoves = 16 // each move nests the rest one level deeper
	for i, n := range body {
		switch n := n.(type) {
		case *code.Break:
			if b.caseEnds[n] {
				return body[:i]
			}
		case *code.If:
			if rest := body[i+1:]; len(rest) > 0 && moves < maxMoves && b.moveIntoOpenBranch(n, rest) {
				n.Then, n.Else = b.withoutCaseEnds(n.Then, moves+1), b.withoutCaseEnds(n.Else, moves+1)
				return body[:i+1]
			}
			n.Then, n.Else = b.withoutCaseEnds(n.Then, moves), b.withoutCaseEnds(n.Else, moves)
		case *code.Try:
			for h := range n.Handlers {
				n.Handlers[h].Body = b.withoutCaseEnds(n.Handlers[h].Body, moves)
			}
			n.Body, n.Else = b.withoutCaseEnds(n.Body, moves), b.withoutCaseEnds(n.Else, moves)
			n.Finally = b.withoutCaseEnds(n.Finally, moves)
		}
	}
	return body
}

func (b *Builder) moveIntoOpenBranch(n *code.If, rest []code.Node) bool {
	switch {
	case b.endsCase(rest[:1]):
		return false
	case b.endsCase(n.Then):
		n.Else = slices.Concat(n.Else, rest)
	case b.endsCase(n.Else):
		n.Then = slices.Concat(n.Then, rest)
	default:
		return false
	}
	return true
}

func (b *Builder) endsCase(body []code.Node) bool {
	jump, ok := Last(body).(*code.Break)
	return ok && b.caseEnds[jump]
}

// jumps reports whether control never reaches the end of body.
func jumps(body []code.Node) bool {
	switch n := Last(body).(type) {
	case *code.Break, *code.Continue, *code.Return, *code.Raise:
		return true
	case *code.If:
		return jumps(n.Then) && jumps(n.Else)
	case *code.Try:
		reachesEnd := func(h code.Handler) bool { return !jumps(h.Body) }
		return jumps(n.Body) && !slices.ContainsFunc(n.Handlers, reachesEnd)
	}
	return false
}

// Last returns the last statement of body, or nil.
func Last(body []code.Node) code.Node {
	if len(body) == 0 {
		return nil
	}
	return body[len(body)-1]
}
