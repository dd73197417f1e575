package main

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/genai"
)

var declarations = []*genai.FunctionDeclaration{
	{
		Name:        "field_notes",
		Description: "Get what the inspectors wrote about each structure on the site this week.",
	},
	{
		Name:        "close_scaffold",
		Description: "Red-tag a structure and text the site manager that nobody may work from it.",
		Parameters:  object("scaffold", "reason"),
	},
	{
		Name:        "order_gang",
		Description: "Raise a paid call-out for a repair crew. Use it after closing a structure.",
		Parameters:  object("scaffold", "work"),
	},
}

// needsSupervisor lists the functions that stop work or cost money.
var needsSupervisor = map[string]bool{
	"close_scaffold": true,
	"order_gang":     true,
}

func object(fields ...string) *genai.Schema {
	s := &genai.Schema{Type: genai.TypeObject, Properties: map[string]*genai.Schema{}, Required: fields}
	for _, f := range fields {
		s.Properties[f] = &genai.Schema{Type: genai.TypeString}
	}
	return s
}

func (r *reviewer) perform(ctx context.Context, call *genai.FunctionCall) (string, error) {
	if needsSupervisor[call.Name] && !supervisorAgrees(call.Name, call.Args) {
		return "", errors.New("the supervisor said no")
	}
	switch call.Name {
	case "field_notes":
		return r.yard.do(ctx, "GET", "inspections", nil)
	case "close_scaffold":
		return r.yard.do(ctx, "POST", "closures", call.Args)
	case "order_gang":
		return r.yard.do(ctx, "POST", "purchase-orders", call.Args)
	}
	return "", fmt.Errorf("no function %q", call.Name)
}
