// Package report is the immutable result of a scan, as it is stored in JSON.
package report

// Location is a line of a file, by its path from the repository's root.
type Location struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

// Violation is one concrete breach of a gate capability, such as one unguarded tool.
type Violation struct {
	// Kind is the sort of breach: "unguarded-tool", "host-execution", "unbounded-loop",
	// "prompt-splice", "swallowed-failure", "committed-secret" or "exposed-credential".
	Kind string `json:"kind"`
	// Subject names the tool, function or secret rule.
	Subject string `json:"subject"`
	Location
	// Message and Remedy are whole sentences. Text between backticks is code,
	// and may come from the repository; nothing else in them is markup.
	Message string `json:"message"`
	Remedy  string `json:"remedy"`
	// Marks identify the violation across commits, strongest first. Two violations
	// of one kind are the same if they share a mark; each is matched at most once.
	Marks []string `json:"marks"`
	// Rests is the code that shows it, when whether it is seen depends on how far the analysis gets.
	Rests []Code `json:"-"`
}

// Code is a function, by its file and the hash of its body. Without a hash it is the whole file.
type Code struct {
	Path  string
	Shape uint64
}

// Tool is something that the model can call.
type Tool struct {
	Name string `json:"name"`
	Location
	Consequential bool `json:"consequential"`
	// Effects are what it does to the world: "code", "command", "write", "send", "database", "drive".
	Effects []string `json:"effects,omitempty"`
	// Guard is what stands before those effects: "approval", "confinement", "sandbox", "partial" or "none".
	Guard string `json:"guard,omitempty"`
}
