package report

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// SchemaVersion changes when a key is removed or changes its meaning.
const SchemaVersion = 1

// Report is everything that one scan found. docs/report.schema.json describes its JSON.
type Report struct {
	Schema int `json:"schema"`
	// Commit is empty when a folder was read as it is on disk.
	Commit string `json:"commit,omitempty"`
	// Result is the only target, or the lowest of several.
	Result
	// Targets has each target, when there are several.
	Targets []Result `json:"targets,omitempty"`
	Gate    Gate     `json:"gate"`
}

// Result is the assessment of one target.
type Result struct {
	// Target is the agent's folder, or "." for the whole repository.
	Target  string `json:"target"`
	IsAgent bool   `json:"is_agent"`
	// Stripes and Ladder are nil unless it is an agent.
	Stripes       *Stripes     `json:"stripes"`
	Ladder        *Ladder      `json:"ladder"`
	Capabilities  []Capability `json:"capabilities"`
	Tools         []Tool       `json:"tools"`
	ExternalTools []Tool       `json:"external_tools"`
	EvalSuites    []EvalSuite  `json:"eval_suites"`
	Notes         []Note       `json:"notes"`
	// Requires is the minimums that apply to this target.
	Requires Minimums `json:"requires"`
	// Change is nil unless there is a base.
	Change *Change `json:"change,omitempty"`
}

// Results lists every target's result, however many there are.
func (r *Report) Results() []Result {
	if len(r.Targets) > 0 {
		return r.Targets
	}
	return []Result{r.Result}
}

// Capability returns the finding with that id. One that is absent is unassessed.
func (r *Result) Capability(id CapabilityID) Capability { return Find(r.Capabilities, id) }

// Find returns the finding with that id. One that is absent is unassessed.
func Find(found []Capability, id CapabilityID) Capability {
	for _, c := range found {
		if c.ID == id {
			return c
		}
	}
	return Capability{ID: id, Status: Unassessed, Evidence: E0}
}

// JSON is the stored form of a report or of a part of one: indented, and ending in a newline.
func JSON[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return nil, fmt.Errorf("encoding the report: %w", err)
	}
	// A GitHub runner obeys "##[" anywhere in a log line. The escape decodes to the same string.
	return bytes.ReplaceAll(out.Bytes(), []byte("##["), []byte(`#\u0023[`)), nil
}
