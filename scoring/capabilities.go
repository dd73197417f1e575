// Package scoring turns ratings and facts into levels. It is pure: its models are embedded data.
package scoring

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/stripes/stripes/report"
)

// Severity is how much a capability weighs in the score.
type Severity string

// The severities.
const (
	High   Severity = "high"
	Medium Severity = "medium"
	Low    Severity = "low"
)

// Definition is a capability's place in the model. data/capabilities.toml explains the marks.
type Definition struct {
	ID        report.CapabilityID `toml:"id"`
	Title     string              `toml:"title"`
	Area      string              `toml:"area"`
	Severity  Severity            `toml:"severity"`
	Basics    bool                `toml:"basics"`
	Safety    bool                `toml:"safety"`
	Behaviour bool                `toml:"behaviour"`
	Emerging  bool                `toml:"emerging"`
	ReadOnly  bool                `toml:"read-only"`
}

// The least ratings that clear the basics and safety gates.
const (
	basicsRating = 1
	safetyRating = 2
)

// Needs is the least rating that clears every gate the capability is in, or 0 if it is in none.
func (d Definition) Needs() int {
	switch {
	case d.Safety:
		return safetyRating
	case d.Basics:
		return basicsRating
	}
	return 0
}

// Clears reports whether c, a finding about this capability, holds up no gate.
func (d Definition) Clears(c report.Capability) bool {
	return d.Needs() == 0 || atLeast(c, d.Needs()) == Yes
}

// Regressed reports whether before cleared a gate that after does not.
func (d Definition) Regressed(before, after report.Capability) bool {
	lost := func(rating int) bool { return atLeast(before, rating) == Yes && atLeast(after, rating) != Yes }
	return d.Basics && lost(basicsRating) || d.Safety && lost(safetyRating)
}

//go:embed data/capabilities.toml
var capabilityData []byte

var definitions = sync.OnceValue(func() []Definition {
	return mustDecode[struct {
		Capability []Definition `toml:"capability"`
	}](capabilityData).Capability
})

// Capabilities lists all 40, in the order of the report.
func Capabilities() []Definition { return slices.Clone(definitions()) }

// Define returns the capability with that id.
func Define(id report.CapabilityID) (Definition, bool) {
	all := definitions()
	i := slices.IndexFunc(all, func(d Definition) bool { return d.ID == id })
	if i < 0 {
		return Definition{}, false
	}
	return all[i], true
}

// Moved is a change of rating as a sentence, such as "Runs bounded 2 → 1."
func Moved(change report.RatingChange) string {
	d, _ := Define(change.ID)
	return fmt.Sprintf("%s %s → %s.", d.Title, change.From, change.To)
}

// mustDecode reads embedded data, which the tests show to be valid.
func mustDecode[T any](data []byte) T {
	var model T
	if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&model); err != nil {
		panic(fmt.Sprintf("scoring: embedded model: %v", err))
	}
	return model
}
