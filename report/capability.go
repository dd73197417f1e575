package report

// CapabilityID names one of the capabilities that package scoring lists.
type CapabilityID string

// Status says whether a capability has a rating.
type Status string

// The statuses. "Could not tell" is Unassessed, never a rating of 0.
const (
	Assessed      Status = "assessed"
	Unassessed    Status = "unassessed"
	NotApplicable Status = "not-applicable"
)

// Evidence is the level of the evidence behind a rating. It follows from where that evidence is.
type Evidence string

// The evidence levels, weakest first.
const (
	E0  Evidence = "E0"  // none: the capability is unassessed or not applicable
	E1  Evidence = "E1"  // documentation
	E2  Evidence = "E2"  // code or configuration
	E3  Evidence = "E3"  // the developer's checked runs
	E4  Evidence = "E4"  // a published suite that anyone can re-run
	E5a Evidence = "E5a" // an assessor's sandbox
	E5b Evidence = "E5b" // independent testing
)

// Capability is what a scan found about one capability.
type Capability struct {
	ID     CapabilityID `json:"id"`
	Status Status       `json:"status"`
	// Rating is 0 to 3. It means nothing unless Status is Assessed.
	Rating   int      `json:"rating"`
	Evidence Evidence `json:"evidence"`
	// Reason says why it has this rating or status, and Remedy what would raise it.
	// Both are whole sentences, written like Violation.Message.
	Reason     string      `json:"reason,omitempty"`
	Remedy     string      `json:"remedy,omitempty"`
	Locations  []Location  `json:"locations"`
	Violations []Violation `json:"violations,omitempty"`
}

// Note is something that the reader should know and that changes no rating,
// such as a file that could not be read or a weak match for a secret.
type Note struct {
	// Kind is a short slug, such as "unreadable" or "weak-secret".
	Kind string `json:"kind"`
	// Path is empty when the note is about no one file, and Line is 0 when about no one line.
	Path string `json:"path,omitempty"`
	Line int    `json:"line,omitempty"`
	// Message is a whole sentence, written like Violation.Message.
	Message string `json:"message"`
}

// EvalSuite is a set of cases that evaluates the agent.
type EvalSuite struct {
	// Path is the suite's folder, or its one file.
	Path string `json:"path"`
	// Framework is what runs it, such as "promptfoo".
	Framework string `json:"framework,omitempty"`
	// InCI is true when CI runs it on changes and can fail.
	InCI bool `json:"in_ci"`
}
