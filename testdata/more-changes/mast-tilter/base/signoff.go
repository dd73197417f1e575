package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

var errRefused = errors.New("the engineer did not sign this off")

type signedOff struct {
	action
	keyboard io.Reader
}

func (s signedOff) do(ctx context.Context, input json.RawMessage) (string, error) {
	fmt.Printf("%s %s\nType apply to go ahead: ", s.spec().Name, input)
	var word string
	if _, err := fmt.Fscanln(s.keyboard, &word); err != nil || word != "apply" {
		return "", errRefused
	}
	return s.action.do(ctx, input)
}
