package main

import (
	"errors"
	"fmt"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
)

const creditCapPence = 1500

type ticketRef struct {
	Ticket int `json:"ticket"`
}

type visit struct {
	Ticket int    `json:"ticket"`
	Fault  string `json:"fault"`
}

type credit struct {
	Ticket int `json:"ticket"`
	Pence  int `json:"pence"`
}

func (d *Desk) tools(g *genkit.Genkit) []ai.ToolRef {
	return []ai.ToolRef{
		genkit.DefineTool(g, "readTicket", "Returns the subscriber's own account of the fault. Call it first.", d.readTicket),
		genkit.DefineTool(g, "lineStats", "Returns a week of sync speeds, noise margins and disconnections.", d.lineStats),
		genkit.DefineTool(g, "bookEngineer", "Orders a chargeable visit. Use it for faults outside the home.", d.bookEngineer),
		genkit.DefineTool(g, "addCredit", "Takes a goodwill amount off the next bill after days without service.", d.addCredit),
	}
}

func (d *Desk) readTicket(ctx *ai.ToolContext, in ticketRef) (string, error) {
	return d.oss.Get(ctx, fmt.Sprintf("/tickets/%d", in.Ticket))
}

func (d *Desk) lineStats(ctx *ai.ToolContext, in ticketRef) (string, error) {
	return d.oss.Get(ctx, fmt.Sprintf("/tickets/%d/line", in.Ticket))
}

func (d *Desk) bookEngineer(ctx *ai.ToolContext, in visit) (string, error) {
	if !d.agreed(fmt.Sprintf("Send an engineer for ticket %d (%q)?", in.Ticket, in.Fault)) {
		return "", errors.New("the adviser declined the visit")
	}
	return d.oss.Post(ctx, "/appointments", in)
}

func (d *Desk) addCredit(ctx *ai.ToolContext, in credit) (string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if in.Pence <= 0 || in.Pence > creditCapPence-d.credited {
		return "", fmt.Errorf("credits are limited to %d pence a run", creditCapPence)
	}
	d.credited += in.Pence
	return d.oss.Post(ctx, "/billing/credits", in)
}
