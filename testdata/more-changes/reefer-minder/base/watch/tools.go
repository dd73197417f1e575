package watch

import (
	"context"
	"net/http"
	"net/url"

	"example.com/reefer-minder/fleet"
)

type Input map[string]string

type Handler func(context.Context, Input) (string, error)

type Tool struct {
	Description string
	Fields      []string
	Handle      Handler
}

func Toolbox(api *fleet.Client) map[string]Tool {
	endpoint := func(method, path string) Handler {
		return func(ctx context.Context, in Input) (string, error) {
			query := url.Values{}
			for key, value := range in {
				query.Set(key, value)
			}
			return api.Do(ctx, method, path, query)
		}
	}
	return map[string]Tool{
		"sensor_log": {
			Description: "Get two days of air temperatures, power state and alarms for a container. Start here.",
			Fields:      []string{"box"},
			Handle:      endpoint(http.MethodGet, "/readings"),
		},
		"carriage_instructions": {
			Description: "Get the commodity, the booked temperature and any remarks the shipper wrote.",
			Fields:      []string{"box"},
			Handle:      endpoint(http.MethodGet, "/bookings"),
		},
		"change_setpoint": {
			Description: "Remotely set the temperature a container holds. Use it when that differs from the booking.",
			Fields:      []string{"box", "celsius"},
			Handle:      withOfficer("Change setpoint", endpoint(http.MethodPut, "/setpoint")),
		},
		"order_technician": {
			Description: "Place a paid repair call-out at the next port. Use it when the unit cannot hold temperature.",
			Fields:      []string{"box", "fault"},
			Handle:      withOfficer("Order technician", endpoint(http.MethodPost, "/work-orders")),
		},
	}
}
