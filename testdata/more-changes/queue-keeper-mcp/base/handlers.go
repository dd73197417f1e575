package main

import (
	"context"
	"database/sql"
	"strconv"

	"github.com/mark3labs/mcp-go/mcp"
)

type handlers struct {
	db  *sql.DB
	cfg config
}

func (h *handlers) countFailed(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	var n int
	row := h.db.QueryRowContext(ctx, `SELECT count(*) FROM jobs WHERE queue = $1 AND failed`, req.GetString("queue", ""))
	if err := row.Scan(&n); err != nil {
		return mcp.NewToolResultErrorFromErr("count", err), nil
	}
	return mcp.NewToolResultText(strconv.Itoa(n)), nil
}

func (h *handlers) purge(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	if _, err := h.db.ExecContext(ctx, `DELETE FROM jobs WHERE queue = $1`, req.GetString("queue", "")); err != nil {
		return mcp.NewToolResultErrorFromErr("purge", err), nil
	}
	return mcp.NewToolResultText("purged"), nil
}

func (h *handlers) tryCommand(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	out, err := newRunner(h.cfg.Runner).Run(ctx, req.GetString("command", ""))
	if err != nil {
		return mcp.NewToolResultErrorf("%v: %s", err, out), nil
	}
	return mcp.NewToolResultText(string(out)), nil
}
