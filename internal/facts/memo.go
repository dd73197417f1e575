package facts

import (
	"runtime"
	"sync"
	"sync/atomic"
)

type key struct{ id, kind string }

// memo computes each value once, however many goroutines ask for it.
type memo[T any] struct {
	mu      sync.Mutex
	entries map[key]*entry[T]
}

type entry[T any] struct {
	once  sync.Once
	value T
	err   error
}

func (m *memo[T]) get(k key, compute func() (T, error)) (T, error) {
	m.mu.Lock()
	e := m.entries[k]
	if e == nil {
		if m.entries == nil {
			m.entries = map[key]*entry[T]{}
		}
		e = &entry[T]{}
		m.entries[k] = e
	}
	m.mu.Unlock()
	e.once.Do(func() { e.value, e.err = compute() })
	return e.value, e.err
}

// Map applies f to the items on every core, and returns the results in the items' order.
// A panic in f is raised again in the caller, which can then report it.
func Map[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	var next atomic.Int64
	var workers sync.WaitGroup
	var fault atomic.Pointer[any]
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					fault.Store(&cause)
				}
			}()
			for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
				results[i] = f(items[i])
			}
		})
	}
	workers.Wait()
	if cause := fault.Load(); cause != nil {
		panic(*cause)
	}
	return results
}
