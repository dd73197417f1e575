package main

import (
	"context"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func (h *handlers) confirmed(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	if !h.cfg.ConfirmWrites {
		return next
	}
	return func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		res, err := server.ServerFromContext(ctx).RequestElicitation(ctx, mcp.ElicitationRequest{
			Params: mcp.ElicitationParams{
				Message:         fmt.Sprintf("Allow %s %v?", req.Params.Name, req.GetArguments()),
				RequestedSchema: map[string]any{"type": "object", "properties": map[string]any{}},
			},
		})
		if err != nil {
			return nil, err
		}
		if res.Action != mcp.ElicitationResponseActionAccept {
			return mcp.NewToolResultError("the operator declined"), nil
		}
		return next(ctx, req)
	}
}
