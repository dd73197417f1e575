package field

import (
	"context"
	"net/url"
)

type Moisture struct{}

func (Moisture) Name() string { return "soil_moisture" }

func (Moisture) Description() string {
	return "Gives probe readings and the pickers' notes. Input: a block number."
}

func (Moisture) Call(ctx context.Context, block string) (string, error) {
	return Station(ctx, "GET", "/probes/"+url.PathEscape(block), "")
}

type Valve struct{}

func (Valve) Name() string { return "open_valve" }

func (Valve) Description() string {
	return "Starts the pump and buys metered water. Input: block and minutes, such as 4,90."
}

func (Valve) Call(ctx context.Context, order string) (string, error) {
	if _, err := Station(ctx, "POST", "/valves/open", order); err != nil {
		return "", err
	}
	return "watering started", nil
}
