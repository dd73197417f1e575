package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

func scoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "score FILE",
		Short: "Do the arithmetic alone, on the capabilities of a stored JSON report",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			stored, err := os.ReadFile(args[0])
			if err != nil {
				return err
			}
			out, err := score(stored)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			_, err = cmd.OutOrStdout().Write(out)
			return err
		},
	}
}

func score(stored []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), stored)
	if err != nil {
		return nil, err
	}
	var in struct {
		IsAgent      *bool               `json:"is_agent"`
		Capabilities []report.Capability `json:"capabilities"`
	}
	if err := json.Unmarshal(text, &in); err != nil {
		return nil, fmt.Errorf("not a JSON report: %w", err)
	}
	if len(in.Capabilities) == 0 {
		return nil, errors.New(`it has no "capabilities"`)
	}
	if err := scoring.Validate(in.Capabilities); err != nil {
		return nil, err
	}
	var out struct {
		Stripes *report.Stripes `json:"stripes"`
	}
	if in.IsAgent == nil || *in.IsAgent {
		out.Stripes = new(scoring.Stripes(in.Capabilities))
	}
	return report.JSON(out)
}
