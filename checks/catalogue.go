package checks

import (
	"maps"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/selfdesc"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

// allTools lists every tool that the model can call.
func (s *Subject) allTools() []report.Tool { return slices.Concat(s.Tools, s.ExternalTools) }

func toolsCatalogued(s *Subject) scoring.Fact {
	self := s.Project.Self
	if len(s.allTools()) == 0 && len(self.Tools) == 0 {
		return answer(scoring.No, report.Location{}, "No tool was found, and none is catalogued.")
	}
	var missing []string
	var first report.Location
	for _, tool := range s.allTools() {
		entry, listed := self.Tools[tool.Name]
		if !listed {
			if missing = append(missing, "`"+tool.Name+"`"); len(missing) == 1 {
				first = tool.Location
			}
		} else if tool.Consequential && entry.Writes != nil && !*entry.Writes {
			return answer(scoring.No, self.At("tools", tool.Name, "writes"), "The catalogue says that `%s` does not write, but its code does.", tool.Name)
		}
	}
	if len(missing) > 0 {
		return answer(scoring.No, first, "`%s` does not list %s.", selfdesc.Path, inWords(missing))
	}
	for _, name := range slices.Sorted(maps.Keys(self.Tools)) {
		if entry := self.Tools[name]; blank(entry.Scope, entry.Owner) || entry.Writes == nil {
			return answer(scoring.No, self.At("tools", name), "The entry for `%s` lacks its scope, its owner or whether it writes.", name)
		}
	}
	return answer(scoring.Yes, self.At("tools"), "The catalogue lists every tool, with its scope, its owner and whether it writes.")
}

// credentialsScoped takes two tools to be of equal reach when their entries give the same scope, and both or neither write.
func credentialsScoped(s *Subject) scoring.Fact {
	self := s.Project.Self
	if listed := toolsCatalogued(s); listed.Truth != scoring.Yes {
		return listed
	}
	holders := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(self.Tools)) {
		entry := self.Tools[name]
		other, shared := holders[entry.Credential]
		switch {
		case entry.Credential == selfdesc.NoCredential:
			continue
		case entry.Credential == "":
			return answer(scoring.No, self.At("tools", name), "The entry for `%s` gives no credential; write `none` if it needs none.", name)
		case blank(self.Credentials[entry.Credential].Scope):
			return answer(scoring.No, self.At("credentials", entry.Credential), "The credential `%s` has no scope.", entry.Credential)
		case shared && (*entry.Writes != *self.Tools[other].Writes || !strings.EqualFold(entry.Scope, self.Tools[other].Scope)):
			return answer(scoring.No, self.At("tools", name, "credential"), "`%s` and `%s` differ in reach, but share `%s`.", other, name, entry.Credential)
		}
		holders[entry.Credential] = name
	}
	return answer(scoring.Yes, self.At("tools"), "Each tool's credential has a scope, and tools of unequal reach share none.")
}

func gatesOwned(s *Subject) scoring.Fact {
	self, gates := s.Project.Self, 0
	for _, tool := range s.allTools() {
		// A tool that code confines needs no person. Any other that has consequences does.
		if tool.Consequential && tool.Guard != "confinement" && tool.Guard != "sandbox" && self.Tools[tool.Name].Gate == nil {
			return answer(scoring.No, tool.Location, "The catalogue gives no gate for `%s`.", tool.Name)
		}
		if self.Tools[tool.Name].Gate != nil && tool.Guard == "none" {
			return answer(scoring.No, tool.Location, "The catalogue gives a gate for `%s`, but its code waits for no one.", tool.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(self.Tools)) {
		if gate := self.Tools[name].Gate; gate != nil {
			if gates++; blank(gate.Risk, gate.Approver, gate.Within) {
				return answer(scoring.No, self.At("tools", name, "gate"), "The gate of `%s` lacks its risk, its approver or its time.", name)
			}
		}
	}
	if gates > 0 {
		return answer(scoring.Yes, self.At("tools"), "Each gated action has a risk, an approver and a time.")
	}
	if listed := toolsCatalogued(s); listed.Truth != scoring.Yes {
		return listed
	}
	return answer(scoring.Yes, self.At("tools"), "No tool in the catalogue needs a gate.")
}
