package checks

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/docs"
	"github.com/stripes/stripes/internal/project"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
	"github.com/stripes/stripes/scoring"
)

var releasesVersioned = Check{
	ID: scoring.ReleasesVersioned,
	Anchors: [4]string{
		"It has neither a version nor a changelog.",
		"It has one of them.",
		"A version and a changelog.",
		"Also the changelog has an entry for that version.",
	},
	Remedy:      "Give the project a version in its manifest, and list what each version changes in `CHANGELOG.md`.",
	AnyLanguage: true,
	Rate:        rateReleases,
}

var releaseNumber = regexp.MustCompile(`(?:^|[\s\[(@vV])(\d+\.\d+(?:\.\d+)?)`)

func rateReleases(s *Subject) Result {
	version, declared := s.version()
	entries := changelog(s.Project)
	var log, current report.Location
	for _, entry := range entries {
		log = cmp.Or(log, entry.at)
		if entry.version != "" && strings.HasPrefix(version+".", entry.version+".") {
			current = cmp.Or(current, entry.at)
		}
		// A Go module's version is a tag, which a commit does not hold. The changelog's own is taken.
		if entry.version != "" {
			declared = cmp.Or(declared, entry.at)
		}
	}
	found := parts{{"a version", declared}, {"a changelog", log}}
	switch {
	case current.Path != "":
		return rated(3, report.E2, "The changelog has an entry for the current version, `%s`.", version).at(declared, current)
	case found.count() == 2:
		return rated(2, report.E2, "It has a version and a changelog.").at(declared, log).fix("Add an entry to the changelog for the version in the manifest.")
	case found.count() == 1:
		return rated(1, report.E2, "It has %s, but not %s.", found.present(), found.missing()).at(found.locations()...)
	}
	return rated(0, report.E2, "It has neither a version nor a changelog.").at(s.pins().manifest)
}

// version finds the project's version: in a manifest, in a file of its own, or in the tags from which CI releases it.
func (s *Subject) version() (string, report.Location) {
	for _, m := range slices.Concat(s.governing(), s.Project.Manifests()) {
		if m.Role == tree.Shipped && m.Version != "" && m.Version != "0.0.0" {
			return m.Version, report.Location{Path: m.Path, Line: m.Line("version", m.Version)}
		}
	}
	for _, f := range s.Project.Files {
		name := strings.ToLower(path.Base(f.Path))
		if (name == "version" || name == "version.txt" || strings.HasPrefix(name, ".goreleaser.")) && s.Project.Depth(f.Path) <= 1 {
			text, _ := s.Project.Text(f.Path)
			version, _, _ := strings.Cut(strings.TrimPrefix(text, "v"), "\n")
			return strings.TrimSpace(version), report.Location{Path: f.Path, Line: 1}
		}
	}
	return "", report.Location{}
}

// release is one entry of a changelog. Its version is empty if it goes by date.
type release struct {
	version string
	at      report.Location
}

// changelog returns the first entries of each changelog. Only their lines are read, since some run to megabytes.
func changelog(p *project.Project) []release {
	const most = 20
	var entries []release
	for _, name := range p.DocPaths(func(name string) bool {
		stem := strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name)))
		return slices.Contains([]string{"changes", "history", "news"}, stem) || docs.WordsOf(stem+" "+path.Base(path.Dir(name))).Has(docs.Changes)
	}) {
		text, _ := p.Text(name)
		line, found := 0, 0
		for content := range strings.Lines(text) {
			line++
			// An entry is a heading in any markup, so it starts its line and is short.
			if heading := strings.TrimLeft(content, "#= "); len(heading) < 100 && strings.IndexByte("-* \t", content[0]) < 0 {
				if entry, ok := releaseIn(heading, report.Location{Path: name, Line: line}); ok {
					entries = append(entries, entry)
					found++
				}
			}
			if found == most {
				break
			}
		}
	}
	for _, d := range p.Readmes() {
		for _, b := range d.Blocks {
			if b.Kind != docs.Code && about(d, b, docs.Changes) {
				if entry, ok := releaseIn(b.Text, d.At(b)); ok {
					entries = append(entries, entry)
				}
			}
		}
	}
	return entries
}

var releaseDate = regexp.MustCompile(`20\d\d[-/.]\d\d?[-/.]\d\d?`)

func releaseIn(text string, at report.Location) (release, bool) {
	undated := releaseDate.ReplaceAllString(text, "")
	if number := releaseNumber.FindStringSubmatchIndex(undated); number != nil && docs.WordsOf(undated[:number[2]]).Count() <= 3 {
		return release{undated[number[2]:number[3]], at}, true
	}
	return release{"", at}, undated != text
}

var problemsReportable = Check{
	ID: scoring.ProblemsReportable,
	Anchors: [4]string{
		"Nothing says where to report a problem.",
		"It points to an issue tracker, or a manifest has an address.",
		"A named owner or security policy says where to report.",
		"A security policy also says how soon a report is answered.",
	},
	Remedy:      "Add a `SECURITY.md` that says where to report a problem, and how soon it is answered.",
	AnyLanguage: true,
	Rate:        rateReporting,
}

var (
	emailAddress = regexp.MustCompile(`[\w.+-]@[\w-]+\.[a-zA-Z]{2,}`)
	responseTime = regexp.MustCompile(`(?i)(?:\d+|one|two|three|five|a few)[ -]*(?:(?:business|working) )?(?:hours?|days?|weeks?|小时|个?工作日|天|営業日|días|dias|jours|heures|horas|tagen?|stunden)`)
)

func rateReporting(s *Subject) Result {
	p := s.Project
	if channel, deadline := securityPolicy(p); deadline.Path != "" && channel.Path != "" {
		return rated(3, report.E1, "`%s` says where to report a problem, and how soon it is answered.", channel.Path).at(channel, deadline)
	} else if channel.Path != "" {
		return rated(2, report.E1, "`%s` says where to report a problem.", channel.Path).at(channel).fix("Also say how soon a report is answered.")
	}
	var tracker report.Location
	for _, d := range p.Readmes() {
		for _, b := range d.Blocks {
			reports := b.Prose() && b.Words().Has(docs.Report)
			if b.Prose() && hasEmail(b) && (reports || about(d, b, docs.Contact) || b.Words().Has(docs.Contact)) {
				return rated(2, report.E1, "`%s` says whom to write to.", d.Path).at(d.At(b))
			}
			if reports && strings.Contains(string(b.Words()), " issue") || slices.ContainsFunc(b.Links, func(link string) bool { return strings.HasSuffix(link, "/issues") }) {
				tracker = cmp.Or(tracker, d.At(b))
			}
		}
	}
	for _, f := range p.Files {
		if path.Base(f.Path) == "CODEOWNERS" && f.Role <= tree.Tooling {
			text, _ := p.Text(f.Path)
			for i, line := range strings.Split(text, "\n") {
				if rule, _, _ := strings.Cut(line, "#"); strings.Contains(rule, "@") {
					return rated(2, report.E2, "`%s` names an owner.", f.Path).at(report.Location{Path: f.Path, Line: i + 1})
				}
			}
		} else if strings.HasPrefix(f.Path, ".github/") && strings.HasPrefix(strings.ToLower(f.Path), ".github/issue_template") {
			tracker = cmp.Or(tracker, report.Location{Path: f.Path, Line: 1})
		}
	}
	for _, m := range s.governing() {
		if m.Contact != "" && !isPlaceholderAddress(m.Contact) {
			tracker = cmp.Or(tracker, report.Location{Path: m.Path, Line: m.Line(m.Contact)})
		}
	}
	if tracker.Path != "" {
		return rated(1, report.E1, "`%s` gives a tracker or an address, but there is no security policy or named owner.", tracker.Path).at(tracker)
	}
	return rated(0, report.E1, "Nothing says where to report a problem.").at(s.readme())
}

// securityPolicy finds where a policy, in its own file or in the README, gives a channel and a time to answer.
func securityPolicy(p *project.Project) (channel, deadline report.Location) {
	policies := p.Docs(func(name string) bool { return strings.HasPrefix(strings.ToLower(path.Base(name)), "security.") })
	for _, d := range slices.Concat(policies, p.Readmes()) {
		for _, b := range d.Blocks {
			if !b.Prose() && b.Kind != docs.Row {
				continue
			}
			reporting := b.Words().Has(docs.Report) || b.Section.Under(docs.Report) != nil || b.Words().Has(docs.Contact)
			if project.IsReadme(d.Path) {
				reporting = b.Words().Has(docs.Report) && strings.Contains(string(b.Words()), " vulnerabilit")
			}
			if !reporting {
				continue
			}
			if hasEmail(b) || len(b.Links) > 0 || strings.Contains(b.Text, "https://") || b.Words().Has(docs.Advisory) {
				channel = cmp.Or(channel, d.At(b))
			}
			if responseTime.MatchString(b.Text) {
				deadline = cmp.Or(deadline, d.At(b))
			}
		}
	}
	return channel, deadline
}

func hasEmail(b docs.Block) bool {
	text := b.Text + " " + strings.Join(b.Links, " ")
	return strings.Contains(text, "@") && emailAddress.MatchString(text) && !isPlaceholderAddress(text)
}

func isPlaceholderAddress(text string) bool {
	return slices.ContainsFunc([]string{"you@", "your@", "your.email", "your_email", "your-email", "youremail", "git@"}, func(word string) bool {
		return strings.Contains(text, word)
	})
}
