package scoring

import (
	_ "embed"
	"sync"

	"github.com/stripes/stripes/report"
)

// MaxLadder is the top of the ladder.
const MaxLadder = 6

//go:embed data/ladder.toml
var ladderData []byte

type rung struct {
	Name     string      `toml:"name"`
	Broken   string      `toml:"broken"`
	Criteria []criterion `toml:"criterion"`
}

type criterion struct {
	ID          string   `toml:"id"`
	Title       string   `toml:"title"`
	Controls    []string `toml:"controls"`
	Provisional Rule     `toml:"provisional"`
	ByReading   bool     `toml:"by-reading"`
	Remedy      string   `toml:"remedy"`
}

var rungs = sync.OnceValue(func() []rung {
	return mustDecode[struct {
		Level []rung `toml:"level"`
	}](ladderData).Level
})

// Ladder reads every criterion. A level is held only when all those at it and below are met.
func Ladder(f Findings) report.Ladder {
	var ladder report.Ladder
	allInPlace, allShown := Yes, Yes
	for level, r := range rungs() {
		for _, c := range r.Criteria {
			answer, shown := c.Provisional.Evaluate(f), Unknown
			if c.ByReading {
				shown = answer.Truth
			}
			allInPlace, allShown = min(allInPlace, answer.Truth), min(allShown, shown)
			read := report.Criterion{
				ID: c.ID, Level: level, Title: c.Title, Controls: c.Controls,
				Provisional: answer.Truth.String(), Shown: shown.String(),
				Reason: answer.Reason, Locations: answer.Locations,
			}
			if answer.Truth != Yes {
				read.Remedy = c.Remedy
			}
			ladder.Criteria = append(ladder.Criteria, read)
		}
		if allInPlace == Yes {
			ladder.Provisional, ladder.Name, ladder.Broken = level, r.Name, r.Broken
		}
		if allShown == Yes {
			ladder.Shown = level
		}
	}
	return ladder
}
