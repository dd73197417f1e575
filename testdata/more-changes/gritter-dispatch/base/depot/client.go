package depot

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
)

func Do(ctx context.Context, method, resource, route string) (string, error) {
	target := os.Getenv("DEPOT_URL") + resource + "?route=" + url.QueryEscape(route)
	req, err := http.NewRequestWithContext(ctx, method, target, nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Depot-Key", os.Getenv("DEPOT_KEY"))
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("depot: %s", res.Status)
	}
	data, err := io.ReadAll(res.Body)
	return string(data), err
}
