package main

import (
	"net/http"
	"net/url"
	"os/exec"
)

type Tool interface {
	Name() string
	Description() string
	ReadOnly() bool
	Run(input string) (string, error)
}

type peek struct{}

func (peek) Name() string        { return "peek_queue" }
func (peek) Description() string { return "Show the oldest failed messages. The input is a queue's name." }
func (peek) ReadOnly() bool      { return true }
func (peek) Run(queue string) (string, error) {
	return broker(http.MethodGet, "/queues/"+url.PathEscape(queue))
}

type purge struct{}

func (purge) Name() string        { return "purge_queue" }
func (purge) Description() string { return "Discard all waiting messages for good. The input is a queue's name." }
func (purge) ReadOnly() bool      { return false }
func (purge) Run(queue string) (string, error) {
	return broker(http.MethodDelete, "/queues/"+url.PathEscape(queue)+"/contents")
}

type decode struct{}

func (decode) Name() string        { return "decode" }
func (decode) Description() string { return "Run a shell one-liner, such as base64 -d, and return its output." }
func (decode) ReadOnly() bool      { return false }
func (decode) Run(line string) (string, error) {
	out, err := exec.Command("docker", "run", "--rm", "--network", "none", "busybox:1.36", "sh", "-c", line).CombinedOutput()
	return string(out), err
}
