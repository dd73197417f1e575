package custodian

import (
	"context"
	"fmt"
	"slices"

	"github.com/cloudwego/eino/compose"
)

// operatorGate holds calls to the named tools until the operator types "ok".
func operatorGate(names ...string) compose.InvokableToolMiddleware {
	return func(next compose.InvokableToolEndpoint) compose.InvokableToolEndpoint {
		return func(ctx context.Context, in *compose.ToolInput) (*compose.ToolOutput, error) {
			if slices.Contains(names, in.Name) && !askOperator(in.Name+" "+in.Arguments) {
				return &compose.ToolOutput{Result: "error: the operator refused this call"}, nil
			}
			return next(ctx, in)
		}
	}
}

func askOperator(what string) bool {
	fmt.Printf("%s\ntype ok to allow: ", what)
	var word string
	_, err := fmt.Scanln(&word)
	return err == nil && word == "ok"
}
