package main

import (
	"context"
	"fmt"
)

// Args is the input that all operations share.
type Args struct {
	Service  string `json:"service"`
	Replicas int    `json:"replicas"`
}

var argSchema = map[string]any{
	"service":  map[string]string{"type": "string"},
	"replicas": map[string]string{"type": "integer"},
}

// Op is one thing the model can ask for.
type Op struct {
	Name  string
	Help  string
	Risky bool
	Do    func(context.Context, Args) (string, error)
}

func catalogue(p *Platform) []Op {
	return []Op{
		{
			Name: "inspect_service",
			Help: "Return recent log lines, error rates and the last five releases. Call this first.",
			Do: func(ctx context.Context, a Args) (string, error) {
				return p.Do(ctx, "GET", a.Service, "diagnostics")
			},
		},
		{
			Name: "scale_service",
			Help: "Set the number of production replicas. Use it when the cause is load rather than a release.",
			Do: func(ctx context.Context, a Args) (string, error) {
				if a.Replicas < 2 || a.Replicas > 8 {
					return "", fmt.Errorf("replicas must be from 2 to 8, got %d", a.Replicas)
				}
				return p.Do(ctx, "POST", a.Service, fmt.Sprintf("scale?replicas=%d", a.Replicas))
			},
		},
		{
			Name:  "roll_back",
			Help:  "Redeploy the previous release to production. Use it when errors began with the latest one.",
			Risky: true,
			Do: func(ctx context.Context, a Args) (string, error) {
				return p.Do(ctx, "POST", a.Service, "rollback")
			},
		},
	}
}
