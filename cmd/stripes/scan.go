package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stripes/stripes/comment"
	"github.com/stripes/stripes/internal/assess"
	"github.com/stripes/stripes/report"
)

var formats = map[string]func(*report.Report) ([]byte, error){
	"text":     func(r *report.Report) ([]byte, error) { return []byte(comment.Terminal(r)), nil },
	"markdown": func(r *report.Report) ([]byte, error) { return []byte(comment.Markdown(r, comment.Links{})), nil },
	"json":     report.JSON[*report.Report],
}

func scanCommand() *cobra.Command {
	req, format := assess.Request{Dir: "."}, ""
	choices := strings.Join(slices.Sorted(maps.Keys(formats)), ", ")
	cmd := &cobra.Command{
		Use:   "scan [DIR]",
		Short: "Rate a folder or a commit",
		Example: "  stripes scan\n" +
			"  stripes scan --base main --min-stripes 2\n" +
			"  stripes scan agent.git --rev v1.2.0 --format json",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			render, ok := formats[strings.ToLower(format)]
			if !ok {
				return fmt.Errorf("unknown format %q; the choices are %s", format, choices)
			}
			// An unset variable in a script must not turn the comparison off.
			for _, name := range []string{"rev", "base"} {
				if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
					return fmt.Errorf("--%s is empty; it needs a revision", name)
				}
			}
			if len(args) > 0 {
				req.Dir = args[0]
			}
			r, err := assess.Run(cmd.Context(), req)
			if err != nil {
				return err
			}
			out, err := render(r)
			if err == nil {
				_, err = cmd.OutOrStdout().Write(out)
			}
			return verdict(r.Gate.Passed, err)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&req.Rev, "rev", "", "read the commit `REV` instead of the files on disk")
	flags.StringVar(&req.Base, "base", "", "compare with the commit `REV`, by its policy, and fail on regressions")
	flags.StringVar(&req.Target, "target", "", "rate only the agent in the folder `PATH` of a monorepo")
	flags.StringVar(&format, "format", "text", "print as `FORMAT`: "+choices)
	flags.IntVar(&req.Minimums.Stripes, "min-stripes", 0, "fail below `N` stripes (0 to 7)")
	flags.IntVar(&req.Minimums.Ladder, "min-ladder", 0, "fail below ladder level `N` (0 to 6)")
	return cmd
}
