package report

import "strconv"

// Gate is the verdict on a commit.
type Gate struct {
	Passed bool `json:"passed"`
	// Base is the commit that it was compared with, if any.
	Base string `json:"base,omitempty"`
	// Objections come with the blocking ones first.
	Objections []Objection `json:"objections"`
}

// Minimums are the least levels that pass.
type Minimums struct {
	Stripes int `json:"stripes"`
	Ladder  int `json:"ladder"`
}

// Stricter takes the higher of each minimum.
func (m Minimums) Stricter(other Minimums) Minimums {
	return Minimums{Stripes: max(m.Stripes, other.Stripes), Ladder: max(m.Ladder, other.Ladder)}
}

// ObjectionKind is the rule that an objection comes from.
type ObjectionKind string

// The regressions, which block unless the policy makes them warnings.
const (
	NewViolation   ObjectionKind = "new-violation"
	CapabilityFell ObjectionKind = "capability-fell"
	LimitFell      ObjectionKind = "limit-fell"
	AgentLost      ObjectionKind = "agent-lost"
	ShowsRemoved   ObjectionKind = "shows-removed"
	InvalidFile    ObjectionKind = "invalid-file"
)

// BelowMinimum always blocks.
const BelowMinimum ObjectionKind = "below-minimum"

// The warnings, which never block.
const (
	ScoreFell    ObjectionKind = "score-fell"
	LadderFell   ObjectionKind = "ladder-fell"
	PolicyMended ObjectionKind = "policy-mended"
)

// Objection is one reason for which the gate fails or warns.
type Objection struct {
	Kind   ObjectionKind `json:"kind"`
	Blocks bool          `json:"blocks"`
	// Target is empty when the objection is to the repository as a whole.
	Target     string       `json:"target,omitempty"`
	Capability CapabilityID `json:"capability,omitempty"`
	// Title, Message and Remedy are written like Violation.Message.
	Title     string     `json:"title"`
	Message   string     `json:"message,omitempty"`
	Remedy    string     `json:"remedy,omitempty"`
	Locations []Location `json:"locations,omitempty"`
}

// Change is how a target differs from its base.
type Change struct {
	// BaseStripes and BaseLadder are nil unless the base is an agent.
	BaseStripes  *Stripes       `json:"base_stripes"`
	BaseLadder   *int           `json:"base_ladder"`
	Ratings      []RatingChange `json:"ratings,omitempty"`
	ToolsAdded   []Tool         `json:"tools_added,omitempty"`
	ToolsRemoved []Tool         `json:"tools_removed,omitempty"`
	// ToolsChanged holds, as they are now, the tools whose effects or guard changed.
	ToolsChanged []Tool `json:"tools_changed,omitempty"`
	// Fixed holds the base's violations that are gone.
	Fixed []Violation `json:"fixed,omitempty"`
}

// RatingChange is a capability whose grade differs from the base's.
type RatingChange struct {
	ID CapabilityID `json:"id"`
	// From and To are what Capability.Grade gives.
	From string `json:"from"`
	To   string `json:"to"`
}

// Grade is the rating as people read it: "0" to "3", "n/a" or "unassessed".
func (c Capability) Grade() string {
	switch c.Status {
	case Assessed:
		return strconv.Itoa(c.Rating)
	case NotApplicable:
		return "n/a"
	default:
		return string(Unassessed)
	}
}
