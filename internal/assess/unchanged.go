package assess

import (
	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/report"
)

// unchanged reports whether the base has the same file, or the same function in that file.
func (s *scan) unchanged(c report.Code) bool {
	before, errBefore := s.base.Text(c.Path)
	after, errAfter := s.head.Text(c.Path)
	if errBefore != nil || errAfter != nil {
		return false
	}
	same := before == after
	if form := s.base.Code(c.Path); !same && c.Shape != 0 && form != nil {
		code.WalkAll(form.Body, func(n code.Node) bool {
			fn, ok := n.(*code.Func)
			same = same || ok && code.Shape(fn.Body...) == c.Shape
			return !same
		})
	}
	return same
}
