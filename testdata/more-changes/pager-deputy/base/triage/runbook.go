package triage

import (
	"context"
	"net/http"
	"net/url"

	"example.com/pager-deputy/ops"
)

type Args map[string]string

type Step struct {
	Name        string
	Description string
	Inputs      map[string]string
	NeedsAck    bool
	Do          func(context.Context, Args) (string, error)
}

func Runbook(api ops.Client) []Step {
	return []Step{
		{
			Name:        "read_alert",
			Description: "Return the rule that fired, the service and the responders' notes. Begin with this.",
			Inputs:      map[string]string{"id": "Number shown on the page"},
			Do: func(ctx context.Context, a Args) (string, error) {
				return api.Do(ctx, http.MethodGet, "/alerts/"+url.PathEscape(a["id"]))
			},
		},
		{
			Name:        "sift_logs",
			Description: "Pipe a service's last hour of output through a shell pipeline and return the result.",
			Inputs:      map[string]string{"service": "Name from the alert", "pipeline": "grep, awk or sort, reading stdin"},
			NeedsAck:    true,
			Do: func(ctx context.Context, a Args) (string, error) {
				logs, err := api.Do(ctx, http.MethodGet, "/logs/"+url.PathEscape(a["service"]))
				if err != nil {
					return "", err
				}
				return sift(ctx, a["pipeline"], logs)
			},
		},
		{
			Name:        "restart_service",
			Description: "Replace every production replica, one at a time. Use it for leaks and stuck pools.",
			Inputs:      map[string]string{"service": "Name from the alert"},
			NeedsAck:    true,
			Do: func(ctx context.Context, a Args) (string, error) {
				return api.Do(ctx, http.MethodPost, "/restarts/"+url.PathEscape(a["service"]))
			},
		},
	}
}
