package hunt

import "github.com/anthropics/anthropic-sdk-go"

var catalogue = []anthropic.ToolUnionParam{
	declare("read_fault", "What the subscriber reported, with the circuit concerned. Begin here.", "ref"),
	declare("line_stats", "Sync speed, noise margin and drops on a circuit over the past week.", "circuit"),
	declare("reset_port", "Retrain a circuit at the cabinet. Phone and broadband go down for five minutes.", "circuit"),
	declare("credit_bill", "Take a sum in pence off the next bill, to make up for days without service.", "circuit", "pence"),
}

var fieldTypes = map[string]string{"ref": "string", "circuit": "string", "pence": "integer"}

func declare(name, about string, fields ...string) anthropic.ToolUnionParam {
	properties := map[string]any{}
	for _, field := range fields {
		properties[field] = map[string]any{"type": fieldTypes[field]}
	}
	return anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
		Name:        name,
		Description: anthropic.String(about),
		InputSchema: anthropic.ToolInputSchemaParam{Properties: properties, Required: fields},
	}}
}
