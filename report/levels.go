package report

// Limit names something that can hold the stripes down.
type Limit string

// The limits, in the order that breaks a tie.
const (
	BasicsLimit        Limit = "basics"
	SafetyLimit        Limit = "safety"
	DemonstrationLimit Limit = "demonstration"
	ScoreLimit         Limit = "score"
	NoLimit            Limit = "none"
)

// Range is a number of stripes with the unassessed gate capabilities counted as failed (Low) and ignored (High).
type Range struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Stripes is an agent's level, from 0 to 7. Low is the headline.
type Stripes struct {
	Range
	// Name is the name of the level Low.
	Name string `json:"name"`
	// Score is from 0 to 100. With LowCoverage it is ScoreLow.
	Score float64 `json:"score"`
	// ScoreLow and ScoreHigh give every unassessed capability no credit and full credit.
	ScoreLow     float64 `json:"score_low"`
	ScoreHigh    float64 `json:"score_high"`
	LowCoverage  bool    `json:"low_coverage"`
	ScoreStripes int     `json:"score_stripes"`
	// Basics, Safety and Demonstration are the most stripes that each gate allows.
	Basics        Range `json:"basics"`
	Safety        Range `json:"safety"`
	Demonstration Range `json:"demonstration"`
	Binding       Limit `json:"binding"`
	// HeldBy lists the capabilities that make the binding gate bind.
	HeldBy []CapabilityID `json:"held_by"`
	// Unassessed lists the gate capabilities that are unassessed: the cause of any range.
	Unassessed []CapabilityID `json:"unassessed"`
	// Provisional is true when instruments alone rated the agent, with no judge panel.
	Provisional bool `json:"provisional"`
}

// Ladder is an agent's level on the cumulative ladder, from 0 to 6.
type Ladder struct {
	// Provisional is the level whose mechanisms are in the repository, and Name is its name.
	Provisional int    `json:"provisional"`
	Name        string `json:"name"`
	// Shown is the level that has been demonstrated.
	Shown int `json:"shown"`
	// Broken says what stays broken at the provisional level.
	Broken   string      `json:"broken"`
	Criteria []Criterion `json:"criteria"`
}

// Criterion is the reading of one of the ladder's criteria.
type Criterion struct {
	ID       string   `json:"id"`
	Level    int      `json:"level"`
	Title    string   `json:"title"`
	Controls []string `json:"controls,omitempty"`
	// Provisional and Shown are "yes", "no" or "unknown".
	Provisional string     `json:"provisional"`
	Shown       string     `json:"shown"`
	Reason      string     `json:"reason,omitempty"`
	Remedy      string     `json:"remedy,omitempty"`
	Locations   []Location `json:"locations,omitempty"`
}

// Next lists the criteria that stand between the agent and the next provisional level.
func (l *Ladder) Next() []Criterion {
	var next []Criterion
	for _, c := range l.Criteria {
		if c.Level == l.Provisional+1 && c.Provisional != "yes" {
			next = append(next, c)
		}
	}
	return next
}
