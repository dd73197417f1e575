package recovery

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/anthropics/anthropic-sdk-go"
)

var ownStations = map[string]bool{"OSL": true, "BGO": true, "TRD": true, "CPH": true}

var catalogue = []anthropic.ToolUnionParam{
	{OfTool: &anthropic.ToolParam{
		Name:        "get_rotations",
		Description: anthropic.String("List each aircraft's flights today, its seats and its open defects. Call this before anything else."),
		InputSchema: fields(),
	}},
	{OfTool: &anthropic.ToolParam{
		Name:        "swap_aircraft",
		Description: anthropic.String("Move a flight and the rest of its line onto another ship in the live schedule."),
		InputSchema: fields("flight", "ship"),
	}},
	{OfTool: &anthropic.ToolParam{
		Name:        "notify_station",
		Description: anthropic.String("Send a telex about a confirmed change to the ground staff at one of our airports."),
		InputSchema: fields("station", "text"),
	}},
}

func fields(names ...string) anthropic.ToolInputSchemaParam {
	properties := map[string]any{}
	for _, name := range names {
		properties[name] = map[string]any{"type": "string"}
	}
	return anthropic.ToolInputSchemaParam{Properties: properties, Required: names}
}

func (s *Session) perform(ctx context.Context, name string, raw json.RawMessage) (string, error) {
	var in map[string]string
	if err := json.Unmarshal(raw, &in); err != nil {
		return "", err
	}
	switch name {
	case "get_rotations":
		return s.Ops.Do(ctx, http.MethodGet, "/rotations/today", nil)
	case "swap_aircraft":
		if !s.Desk.Confirm(fmt.Sprintf("Put ship %q on flight %q", in["ship"], in["flight"])) {
			return "", errors.New("the controller turned the swap down")
		}
		return s.Ops.Do(ctx, http.MethodPost, "/assignments", raw)
	case "notify_station":
		if !ownStations[in["station"]] {
			return "", fmt.Errorf("%q is not one of our stations", in["station"])
		}
		return s.Ops.Do(ctx, http.MethodPost, "/telex/send", raw)
	}
	return "", fmt.Errorf("no tool named %q", name)
}
