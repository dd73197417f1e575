package manifest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// version is a release's major, minor and patch numbers. Pre-release marks are dropped.
type version [3]int

// newest stands for a part of a version that has no limit.
const newest = 99999

var unlimited = version{newest, newest, newest}

// Range is the versions that a manifest allows. The zero Range allows all.
type Range struct {
	// spans are alternatives.
	spans []span
	// pin is the one version allowed, as written.
	pin string
	// fixed marks a source that cannot change although it has no version: a commit, or a folder of the repository.
	fixed bool
}

// span includes both ends.
type span struct{ low, high version }

var (
	clause = regexp.MustCompile(`(===?|~=|~>|[<>!]=|[<>^~=]|- )?\s*v?(\d+(?:\.(?:\d+|[xX*]))*)([\w.+!-]*)`)
	commit = regexp.MustCompile(`[@#][0-9a-f]{40}\b`)
)

// ParseRange reads a requirement in the notation of pip, Poetry, npm, Cargo, Bundler or Composer.
// A version that stands alone is taken as exact.
func ParseRange(text string) Range {
	if strings.ContainsAny(text, ":/") {
		local := slices.ContainsFunc([]string{"workspace:", "file:", "link:", "."}, func(p string) bool { return strings.HasPrefix(text, p) })
		return Range{fixed: local || commit.MatchString(text)}
	}
	var r Range
	for alternative := range strings.SplitSeq(text, "||") {
		s := span{high: unlimited}
		clauses := clause.FindAllStringSubmatch(alternative, -1)
		for _, c := range clauses {
			operator, number := c[1], c[2]
			if operator == "" && strings.Contains(alternative, " - ") {
				operator = ">="
			}
			v, parts := parseVersion(number)
			s = s.within(bounds(operator, v, parts))
			wild := strings.ContainsAny(number, "xX*")
			if strings.HasPrefix(operator, "==") && !wild || strings.Trim(operator, "=") == "" && parts == len(v) {
				r.pin = number + c[3]
			}
		}
		r.spans = append(r.spans, s)
	}
	if len(r.spans) > 1 {
		r.pin = ""
	}
	return r
}

// parseVersion also returns how many numbers were given.
func parseVersion(text string) (v version, parts int) {
	for part := range strings.SplitSeq(strings.TrimPrefix(text, "v"), ".") {
		digits := part[:len(part)-len(strings.TrimLeft(part, "0123456789"))]
		n, err := strconv.Atoi(digits)
		if err != nil || parts == len(v) {
			break
		}
		v[parts] = n
		parts++
	}
	return v, parts
}

func bounds(operator string, v version, parts int) span {
	switch operator {
	case "!=":
		return span{high: unlimited}
	case ">", ">=":
		return span{v, unlimited}
	case "<":
		return span{high: v.before()}
	case "<=", "- ":
		return span{high: v}
	case "^":
		return span{v, v.last(min(parts, 1+slices.IndexFunc(append(v[:2:2], 1), func(n int) bool { return n > 0 })))}
	case "~":
		return span{v, v.last(min(parts, 2))}
	case "~=", "~>":
		return span{v, v.last(max(parts-1, 1))}
	default:
		return span{v, v.last(parts)}
	}
}

// last is the newest version that shares the first kept numbers of v.
func (v version) last(kept int) version {
	copy(v[kept:], unlimited[:])
	return v
}

// before is the newest version below v.
func (v version) before() version {
	for i := len(v) - 1; i >= 0; i-- {
		if v[i] > 0 {
			v[i]--
			return v.last(i + 1)
		}
	}
	return v
}

func (v version) below(other version) bool { return slices.Compare(v[:], other[:]) < 0 }

func (s span) within(other span) span {
	if s.low.below(other.low) {
		s.low = other.low
	}
	if other.high.below(s.high) {
		s.high = other.high
	}
	return s
}

// Exact reports whether the range leaves no choice.
func (r Range) Exact() bool { return r.pin != "" || r.fixed }

// Allows reports whether a version is in the range.
func (r Range) Allows(text string) bool {
	v, _ := parseVersion(text)
	return len(r.spans) == 0 || slices.ContainsFunc(r.spans, func(s span) bool { return !v.below(s.low) && !s.high.below(v) })
}

// Newest returns the pinned version, or else the top of the range, as "1.99999.99999" is of "<2".
// It is "" when the range has no top.
func (r Range) Newest() string {
	var top version
	for _, s := range r.spans {
		if top.below(s.high) {
			top = s.high
		}
	}
	if r.pin != "" || len(r.spans) == 0 || top == unlimited {
		return r.pin
	}
	return fmt.Sprintf("%d.%d.%d", top[0], top[1], top[2])
}
