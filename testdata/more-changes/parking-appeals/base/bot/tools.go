package bot

import (
	"encoding/json"
	"fmt"

	openai "github.com/sashabaranov/go-openai"
)

const maxCreditCents = 2000

type args struct {
	Ticket, Cents int
	Text          string
}

func spec(name, about, properties string) openai.Tool {
	return openai.Tool{Type: openai.ToolTypeFunction, Function: &openai.FunctionDefinition{
		Name: name, Description: about, Parameters: json.RawMessage(`{"type":"object","properties":{` + properties + `}}`),
	}}
}

var specs = []openai.Tool{
	spec("read_appeal", "Fetch the driver's statement and the machine's log.", `"ticket":{"type":"integer"}`),
	spec("grant_credit", "Pay part of the charge back to the driver's card.", `"ticket":{"type":"integer"},"cents":{"type":"integer"}`),
}

var handlers = map[string]func(args) (string, error){
	"read_appeal":  readAppeal,
	"grant_credit": grantCredit,
}

func readAppeal(a args) (string, error) {
	return lot("GET", fmt.Sprintf("/appeals/%d", a.Ticket))
}

func grantCredit(a args) (string, error) {
	if a.Cents <= 0 || a.Cents > maxCreditCents {
		return "", fmt.Errorf("credit must be 1 to %d cents", maxCreditCents)
	}
	return lot("POST", fmt.Sprintf("/refunds?ticket=%d&cents=%d", a.Ticket, a.Cents))
}

func invoke(call openai.FunctionCall) (string, error) {
	handler, ok := handlers[call.Name]
	if !ok {
		return "", fmt.Errorf("no tool %q", call.Name)
	}
	var a args
	if err := json.Unmarshal([]byte(call.Arguments), &a); err != nil {
		return "", err
	}
	return handler(a)
}
