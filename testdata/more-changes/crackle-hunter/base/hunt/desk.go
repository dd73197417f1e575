package hunt

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"

	"example.com/crackle-hunter/oss"
)

const creditCeilingPence = 1500

type Desk struct {
	OSS *oss.Client
	Ask func(question string) bool

	credited int
}

type arguments struct {
	Ref     string `json:"ref"`
	Circuit string `json:"circuit"`
	Pence   int    `json:"pence"`
}

func (d *Desk) perform(ctx context.Context, name string, raw json.RawMessage) (string, error) {
	var in arguments
	if err := json.Unmarshal(raw, &in); err != nil {
		return "", err
	}
	switch name {
	case "read_fault":
		return d.OSS.Get(ctx, "/faults/"+url.PathEscape(in.Ref))
	case "line_stats":
		return d.OSS.Get(ctx, "/stats/"+url.PathEscape(in.Circuit))
	case "reset_port":
		return d.resetPort(ctx, in.Circuit)
	case "credit_bill":
		return d.creditBill(ctx, in.Circuit, in.Pence)
	}
	return "", fmt.Errorf("no tool called %q", name)
}

func (d *Desk) resetPort(ctx context.Context, circuit string) (string, error) {
	if !d.Ask(fmt.Sprintf("Reset the port for %q?", circuit)) {
		return "", errors.New("the technician said no")
	}
	return d.OSS.Post(ctx, "/ports/reset", map[string]any{"circuit": circuit})
}

func (d *Desk) creditBill(ctx context.Context, circuit string, pence int) (string, error) {
	if pence <= 0 {
		return "", errors.New("a credit must be positive")
	}
	if pence > creditCeilingPence-d.credited {
		return "", fmt.Errorf("credits are limited to %d pence a run", creditCeilingPence)
	}
	d.credited += pence
	return d.OSS.Post(ctx, "/billing/credits", map[string]any{"circuit": circuit, "pence": pence})
}
