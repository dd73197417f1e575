package triage

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"

	"example.com/streetlight-fixer/assets"
	"github.com/sashabaranov/go-openai"
)

var valueSchema = json.RawMessage(`{"type":"object","properties":{"value":{"type":"string"}}}`)

func define(name, description string) openai.Tool {
	fn := &openai.FunctionDefinition{Name: name, Description: description, Parameters: valueSchema}
	return openai.Tool{Type: openai.ToolTypeFunction, Function: fn}
}

var tools = []openai.Tool{
	define("resident_reports", "Read what the public has told us about a street's lamps."),
	define("column_telemetry", "Return last night's power draw and alarms for a column number."),
	define("raise_job", "Order a chargeable contractor visit to a column number."),
}

func (d Desk) permitted(question string) bool {
	if d.AssumeYes {
		return true
	}
	fmt.Print(question + " [y/N] ")
	var reply string
	fmt.Scanln(&reply)
	return reply == "y"
}

func (d Desk) call(ctx context.Context, fn openai.FunctionCall) (string, error) {
	var args struct{ Value string }
	if err := json.Unmarshal([]byte(fn.Arguments), &args); err != nil {
		return "", err
	}
	value := url.QueryEscape(args.Value)
	switch fn.Name {
	case "resident_reports":
		return assets.Do(ctx, "GET", "/reports?street="+value)
	case "column_telemetry":
		return assets.Do(ctx, "GET", "/telemetry?column="+value)
	case "raise_job":
		if !d.permitted("Raise a job for column " + value + "?") {
			return "", errors.New("the officer declined")
		}
		return assets.Do(ctx, "POST", "/jobs?column="+value)
	}
	return "", errors.New("unknown tool " + fn.Name)
}
