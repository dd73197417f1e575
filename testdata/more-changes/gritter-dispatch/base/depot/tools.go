package depot

import (
	"context"
	"net/http"
)

type Forecast struct{}

func (Forecast) Name() string { return "surface_forecast" }
func (Forecast) Description() string {
	return "Hourly road temperature and dew point until dawn. Input is a route code, or ALL."
}
func (Forecast) Call(ctx context.Context, route string) (string, error) {
	return Do(ctx, http.MethodGet, "/forecast", route)
}

type IceReports struct{}

func (IceReports) Name() string { return "ice_reports" }
func (IceReports) Description() string {
	return "What drivers and residents have told us in the last six hours. Input is a route code."
}
func (IceReports) Call(ctx context.Context, route string) (string, error) {
	return Do(ctx, http.MethodGet, "/reports", route)
}

type CallOut struct{}

func (CallOut) Name() string { return "call_out" }
func (CallOut) Description() string {
	return "Pages a driver and sends a loaded lorry, at overtime rates. Input is a route code."
}
func (CallOut) Call(ctx context.Context, route string) (string, error) {
	if !authorised("a run on " + route) {
		return "Refused by the duty officer.", nil
	}
	return Do(ctx, http.MethodPost, "/callouts", route)
}
