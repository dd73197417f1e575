package field

import (
	"context"
	"fmt"

	"github.com/tmc/langchaingo/tools"
)

type Supervised struct{ tools.Tool }

func (s Supervised) Call(ctx context.Context, input string) (string, error) {
	fmt.Printf("%s(%s) - type yes to go ahead: ", s.Name(), input)
	var reply string
	if _, err := fmt.Scan(&reply); err != nil || reply != "yes" {
		return "not done: the grower refused", nil
	}
	return s.Tool.Call(ctx, input)
}
