package main

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/anthropics/anthropic-sdk-go"
)

type action interface {
	spec() anthropic.ToolParam
	do(ctx context.Context, input json.RawMessage) (string, error)
}

var cellField = map[string]any{"type": "string", "description": "Site and sector, such as NW114-B"}

func schema(fields map[string]any) anthropic.ToolInputSchemaParam {
	return anthropic.ToolInputSchemaParam{Properties: fields}
}

type counters struct{ net *oss }

func (counters) spec() anthropic.ToolParam {
	return anthropic.ToolParam{
		Name:        "cell_counters",
		Description: anthropic.String("Give a week of drop rates, handovers and user distances, with the present tilt."),
		InputSchema: schema(map[string]any{"cell": cellField}),
	}
}

func (c counters) do(ctx context.Context, input json.RawMessage) (string, error) {
	return c.net.onCell(ctx, http.MethodGet, "counters", input)
}

type reports struct{ net *oss }

func (reports) spec() anthropic.ToolParam {
	return anthropic.ToolParam{
		Name:        "subscriber_reports",
		Description: anthropic.String("List what customers nearby wrote about their signal. Use it to locate a weak spot."),
		InputSchema: schema(map[string]any{"cell": cellField}),
	}
}

func (r reports) do(ctx context.Context, input json.RawMessage) (string, error) {
	return r.net.onCell(ctx, http.MethodGet, "reports", input)
}

type retilt struct{ net *oss }

func (retilt) spec() anthropic.ToolParam {
	return anthropic.ToolParam{
		Name:        "set_tilt",
		Description: anthropic.String("Move a live antenna to a new electrical downtilt. Use it after reading the counters."),
		InputSchema: schema(map[string]any{"cell": cellField, "degrees": map[string]any{"type": "number"}}),
	}
}

func (r retilt) do(ctx context.Context, input json.RawMessage) (string, error) {
	return r.net.onCell(ctx, http.MethodPut, "tilt", input)
}
