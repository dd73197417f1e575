package code

import (
	"reflect"
	"testing"
)

var branchNodes = []Node{
	&Attr{}, &Index{}, &Slice{}, &Call{}, &Spread{}, &Template{}, &List{}, &Record{}, &Binary{}, &Not{}, &Choice{},
	&Each{}, &Yield{}, &Receive{}, &Opaque{}, &Func{}, &Class{}, &Assign{}, &If{}, &Loop{}, &Try{}, &Return{}, &Raise{},
}

// fill puts a Name in every place within v that can hold a node, and returns how many there are.
func fill(v reflect.Value) int {
	switch v.Kind() {
	case reflect.Interface:
		v.Set(reflect.ValueOf(&Name{}))
		return 1
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		return fill(v.Index(0)) + fill(v.Index(1))
	case reflect.Struct:
		count := 0
		for i := range v.NumField() {
			count += fill(v.Field(i))
		}
		return count
	default:
		return 0
	}
}

func TestWalkReachesEveryChildWithoutAllocating(t *testing.T) {
	for _, n := range branchNodes {
		want, got := fill(reflect.ValueOf(n).Elem()), 0
		allocations := testing.AllocsPerRun(1, func() {
			got = 0
			Walk(n, func(child Node) bool {
				if _, ok := child.(*Name); ok {
					got++
				}
				return true
			})
		})
		if got != want || allocations != 0 {
			t.Errorf("%T: reached %d of %d names with %v allocations", n, got, want, allocations)
		}
	}
}

func TestWalkIsPreOrderAndPrunes(t *testing.T) {
	order := ""
	WalkAll([]Node{&Binary{L: &Attr{X: &Name{ID: "a"}, Name: "b"}, R: &Not{X: &Name{ID: "pruned"}}}, nil, &Name{ID: "c"}}, func(n Node) bool {
		order += "<" + Dotted(n) + ">"
		_, prune := n.(*Not)
		return !prune
	})
	if want := "<><a.b><a><><c>"; order != want {
		t.Errorf("visited %s, want %s", order, want)
	}
}

func TestHoldsLooksInsideEachNode(t *testing.T) {
	isB := func(n Node) bool { return Dotted(n) == "b" }
	a, call := &Name{ID: "a"}, &Call{Fn: &Name{ID: "b"}}
	if !Holds(isB, a, call, a) || Holds(isB, a, nil) || Holds(isB) {
		t.Error("Holds must find b inside the call, and nowhere else")
	}
}

func TestDottedNeedsANameAtItsRoot(t *testing.T) {
	if got := Dotted(&Attr{X: &Call{Fn: &Name{ID: "f"}}, Name: "a"}); got != "" {
		t.Errorf("Dotted(f().a) = %q", got)
	}
}

func TestShapeSurvivesMovesAndRenames(t *testing.T) {
	function := func(line Pos, name string) Node {
		call := &Call{Pos: line, Fn: &Attr{line, &Name{Pos: line, ID: name}, name}, Args: []Arg{{name, &Str{line, "kept"}}}}
		return &Func{Pos: line, Name: name, Doc: name, Params: []Var{{Pos: line, Name: name}}, Body: []Node{call}}
	}
	if Shape(function(1, "a")) != Shape(function(9, "b")) {
		t.Error("moving and renaming changed the shape")
	}
}

func TestShapeTellsStructureAndLiteralsApart(t *testing.T) {
	x := &Name{}
	seen := map[uint64]int{}
	for i, n := range []Node{
		x, &Nil{}, &Str{Value: "a"}, &Str{Value: "b"}, &Num{Value: 1}, &Num{Value: 2}, &Bool{}, &Bool{Value: true},
		&Binary{Op: Lt, L: x, R: x}, &Binary{Op: Gt, L: x, R: x}, &Slice{X: x, Low: x}, &Slice{X: x, High: x},
		&If{Cond: x, Then: []Node{x}}, &If{Cond: x, Else: []Node{x}},
		&Call{Fn: &Call{Fn: x}, Args: []Arg{{Value: x}}}, &Call{Fn: &Call{Fn: x, Args: []Arg{{Value: x}}}},
	} {
		if earlier, ok := seen[Shape(n)]; ok {
			t.Errorf("nodes %d and %d have one shape", earlier, i)
		}
		seen[Shape(n)] = i
	}
}
