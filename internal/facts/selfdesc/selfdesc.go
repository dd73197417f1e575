// Package selfdesc reads .stripes/agent.toml, in which an agent describes itself.
package selfdesc

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/stripes/stripes/internal/tomlfile"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// Path is where the file lies, below a target or the repository's root.
const Path = ".stripes/agent.toml"

// NoCredential is the credential of a tool that needs none.
const NoCredential = "none"

// Declarable lists the facts that may lie outside a repository, and so may be declared.
var Declarable = []scoring.FactID{scoring.EgressDenied, scoring.ModelRecorded, scoring.TracesRedacted}

// File is an agent's description of itself. Every part is optional.
type File struct {
	// Start is the command that starts the agent, from the target's folder.
	Start string `toml:"start"`
	// ThreatModel is the path of the threat model, from the target's folder.
	ThreatModel string                `toml:"threat-model"`
	Tools       map[string]Tool       `toml:"tools"`
	Credentials map[string]Credential `toml:"credentials"`
	// Shows maps a capability or a ladder criterion to the tests that show it, each as PATH or PATH::NAME.
	Shows      map[string][]string            `toml:"shows"`
	Declared   map[scoring.FactID]Declaration `toml:"declared"`
	Components map[string]Component           `toml:"components"`
	Retired    []Retirement                   `toml:"retired"`
	Costs      []Cost                         `toml:"costs"`

	// Path is the file's own path.
	Path string `toml:"-"`
	keys tomlfile.Keys
}

// Tool is one entry of the tool catalogue.
type Tool struct {
	Scope  string `toml:"scope"`
	Writes *bool  `toml:"writes"`
	Owner  string `toml:"owner"`
	// Credential is a key of File.Credentials, or NoCredential.
	Credential string `toml:"credential"`
	Gate       *Gate  `toml:"gate"`
}

// Gate says why a tool waits for a person, for whom, and how long.
type Gate struct {
	Risk     string `toml:"risk"`
	Approver string `toml:"approver"`
	Within   string `toml:"within"`
}

// Credential says what a credential, known by its name alone, is allowed to do.
type Credential struct {
	Scope string `toml:"scope"`
}

// Declaration is a fact that the repository cannot show, and where it can be checked.
type Declaration struct {
	Holds  *bool  `toml:"holds"`
	Source string `toml:"source"`
}

// Component is a control, prompt rule or block of context that is in use.
type Component struct {
	ValidatedAgainst string `toml:"validated-against"`
	RetireWhen       string `toml:"retire-when"`
}

// Retirement is a component that was removed, and the measurement that allowed it.
type Retirement struct {
	Name        string         `toml:"name"`
	Date        toml.LocalDate `toml:"date"`
	Measurement string         `toml:"measurement"`
}

// Cost is what one verified outcome of a task set cost on one model.
type Cost struct {
	Tasks              string  `toml:"tasks"`
	Model              string  `toml:"model"`
	PerVerifiedOutcome float64 `toml:"per-verified-outcome"`
}

// Parse reads the file at path. Its errors are of type *tomlfile.Error.
func Parse(path, text string) (*File, error) {
	f, keys, err := tomlfile.Decode[File](path, text)
	if err != nil {
		return nil, err
	}
	f.Path, f.keys = path, keys
	for _, validate := range []func() error{f.validTools, f.validShows, f.validDeclared, f.validRecords} {
		if err := validate(); err != nil {
			return nil, err
		}
	}
	return &f, nil
}

// At returns where a key is, given as its parts, or else the nearest table around it.
func (f *File) At(key ...string) report.Location {
	return report.Location{Path: f.Path, Line: f.keys.Line(key...)}
}

func (f *File) validTools() error {
	credentials := append(slices.Sorted(maps.Keys(f.Credentials)), NoCredential)
	for _, name := range slices.Sorted(maps.Keys(f.Tools)) {
		tool := f.Tools[name]
		if tool.Credential != "" && !slices.Contains(credentials, tool.Credential) {
			// The value is not repeated: it may be the credential itself, pasted by mistake.
			return f.keys.Errorf([]string{"tools", name, "credential"},
				"the credential of %s is not under [credentials]; the choices are %s", name, strings.Join(credentials, ", "))
		}
		if tool.Gate == nil || tool.Gate.Within == "" {
			continue
		}
		if within, err := time.ParseDuration(tool.Gate.Within); err != nil || within <= 0 {
			return f.keys.Errorf([]string{"tools", name, "gate", "within"},
				`within is %q; it must be a time such as "90s", "15m" or "4h"`, tool.Gate.Within)
		}
	}
	return nil
}

// validShows also respells each id as the models do.
func (f *File) validShows() error {
	if len(f.Shows) == 0 {
		return nil
	}
	ids, shows := showable(), map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(f.Shows)) {
		key := []string{"shows", id}
		i := slices.IndexFunc(ids, func(known string) bool { return strings.EqualFold(known, id) })
		if i < 0 {
			return f.keys.Errorf(key, "unknown capability or criterion %q; the choices are %s", id, strings.Join(ids, ", "))
		}
		if len(f.Shows[id]) == 0 || slices.Contains(f.Shows[id], "") {
			return f.keys.Errorf(key, `%s needs tests, such as ["tests/test_loop.py::test_stops"]`, id)
		}
		shows[ids[i]] = append(shows[ids[i]], f.Shows[id]...)
	}
	f.Shows = shows
	return nil
}

func showable() []string {
	var ids []string
	for _, capability := range scoring.Capabilities() {
		ids = append(ids, string(capability.ID))
	}
	for _, criterion := range scoring.Ladder(scoring.Findings{}).Criteria {
		ids = append(ids, criterion.ID)
	}
	return ids
}

func (f *File) validDeclared() error {
	declared := map[scoring.FactID]Declaration{}
	for _, id := range slices.Sorted(maps.Keys(f.Declared)) {
		key, known := []string{"declared", string(id)}, scoring.FactID(strings.ToLower(string(id)))
		if !slices.Contains(Declarable, known) {
			var choices []string
			for _, choice := range Declarable {
				choices = append(choices, string(choice))
			}
			return f.keys.Errorf(key, "%q cannot be declared; the choices are %s", id, strings.Join(choices, ", "))
		}
		if f.Declared[id].Holds == nil || strings.TrimSpace(f.Declared[id].Source) == "" {
			return f.keys.Errorf(key, "%s needs holds (true or false) and a source where it can be checked", id)
		}
		declared[known] = f.Declared[id]
	}
	f.Declared = declared
	return nil
}

func (f *File) validRecords() error {
	for i, r := range f.Retired {
		if r.Name == "" || r.Date == (toml.LocalDate{}) {
			return f.keys.Errorf([]string{"retired", strconv.Itoa(i)}, "a retirement needs a name and a date")
		}
	}
	for i, c := range f.Costs {
		if c.Tasks == "" || c.Model == "" || !(c.PerVerifiedOutcome > 0) {
			return f.keys.Errorf([]string{"costs", strconv.Itoa(i)}, "a cost needs tasks, a model and a per-verified-outcome above 0")
		}
	}
	return nil
}
