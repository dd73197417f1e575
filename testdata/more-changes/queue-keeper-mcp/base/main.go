package main

import (
	"database/sql"
	"log"
	"os"

	_ "github.com/lib/pq"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	cfg, err := loadConfig()
	if err != nil {
		log.Fatal(err)
	}
	db, err := sql.Open("postgres", os.Getenv("QUEUE_DSN"))
	if err != nil {
		log.Fatal(err)
	}
	h := &handlers{db: db, cfg: cfg}
	s := server.NewMCPServer("queue-keeper", "0.9.0", server.WithElicitation())
	queue := mcp.WithString("queue", mcp.Required(), mcp.Description("Name of the queue"))

	s.AddTool(mcp.NewTool("count_failed", mcp.WithDescription("Say how many jobs in a queue have given up."), queue), h.countFailed)
	s.AddTool(mcp.NewTool("purge_queue", mcp.WithDescription("Throw away every waiting job for good."), queue), h.confirmed(h.purge))
	s.AddTool(mcp.NewTool("try_command",
		mcp.WithDescription("Run a job's shell line once to see why it fails."),
		mcp.WithString("command", mcp.Required()),
	), h.confirmed(h.tryCommand))

	if err := server.ServeStdio(s); err != nil {
		log.Fatal(err)
	}
}
