package main

import (
	"fmt"
	"sync"
)

var stockItems = map[string]bool{"sheet": true, "pillowcase": true, "towel": true}

// allowance is how many more pieces this run may order.
type allowance struct {
	mu   sync.Mutex
	left int
}

func (a *allowance) take(o order) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !stockItems[o.Item] {
		return fmt.Errorf("%q is not a stock item", o.Item)
	}
	if o.Pieces < 1 || o.Pieces > a.left {
		return fmt.Errorf("only %d more pieces may be ordered", a.left)
	}
	a.left -= o.Pieces
	return nil
}
