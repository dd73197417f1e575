package scoring

import (
	"cmp"
	"slices"

	"github.com/stripes/stripes/report"
)

// fullCredit is a rating of 3 on evidence worth 100%. Credit is counted in these
// three-hundredths, so that every boundary is exact and the same on every machine.
const fullCredit = MaxRating * 100

// readOnlyPercent is the least that evidence from E2 up is worth to a read-only capability.
const readOnlyPercent = 90

// coveragePercent is the share of capabilities that must be assessed for the mean to stand for all.
const coveragePercent = 70

var weights = map[Severity]int{High: 3, Medium: 2, Low: 1}

// evidenceLevels gives what each level is worth, and the most stripes that the demonstration gate allows on it.
var evidenceLevels = map[report.Evidence]struct{ percent, allows int }{
	report.E0:  {0, undemonstrated},
	report.E1:  {50, undemonstrated},
	report.E2:  {70, undemonstrated},
	report.E3:  {85, 4},
	report.E4:  {95, 6},
	report.E5a: {100, 6},
	report.E5b: {100, MaxStripes},
}

// row is a capability with what was found about it.
type row struct {
	Definition
	found report.Capability
}

func rowsOf(found []report.Capability) []row {
	var rows []row
	for _, d := range definitions() {
		rows = append(rows, row{d, report.Find(found, d.ID)})
	}
	return rows
}

func (r row) credit() int {
	percent := evidenceLevels[r.found.Evidence].percent
	if r.ReadOnly && percent >= evidenceLevels[report.E2].percent {
		percent = max(percent, readOnlyPercent)
	}
	return r.found.Rating * percent
}

// mean is a weighted mean of credit, as a fraction.
type mean struct{ sum, weight int }

func (m mean) with(t term) mean { return mean{m.sum + t.weight*t.credit, m.weight + t.weight} }

// score is from 0 to 100, rounded half up to one decimal.
func (m mean) score() float64 {
	if m.weight == 0 {
		return 0
	}
	whole := fullCredit * m.weight
	return float64((2000*m.sum+whole)/(2*whole)) / 10
}

// stripes cuts the unrounded score into eight bands of 12.5.
func (m mean) stripes() int {
	if m.weight == 0 {
		return 0
	}
	return min(MaxStripes, (MaxStripes+1)*m.sum/(fullCredit*m.weight))
}

type term struct{ weight, credit int }

// leftOut, as the credit of unassessed capabilities, keeps them out of the mean.
const leftOut = -1

// average takes the applicable capabilities, giving the unassessed ones that credit.
// Emerging ones join in falling order of credit, for as long as they raise the mean.
func average(rows []row, unassessed int) mean {
	var m mean
	var emerging []term
	for _, r := range rows {
		t := term{weights[r.Severity], unassessed}
		if r.found.Status == report.Assessed {
			t.credit = r.credit()
		}
		switch {
		case r.found.Status == report.NotApplicable || t.credit == leftOut:
		case r.Emerging:
			emerging = append(emerging, t)
		default:
			m = m.with(t)
		}
	}
	slices.SortFunc(emerging, func(a, b term) int { return cmp.Compare(b.credit, a.credit) })
	for _, t := range emerging {
		if t.credit*m.weight > m.sum {
			m = m.with(t)
		}
	}
	return m
}

func lowCoverage(rows []row) bool {
	applicable, assessed := 0, 0
	for _, r := range rows {
		if r.Emerging || r.found.Status == report.NotApplicable {
			continue
		}
		applicable++
		if r.found.Status == report.Assessed {
			assessed++
		}
	}
	return 100*assessed < coveragePercent*applicable
}
