package assets

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
)

func Do(ctx context.Context, method, path string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, os.Getenv("ASSETS_URL")+path, nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Api-Key", os.Getenv("ASSETS_TOKEN"))
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode >= 300 {
		return "", fmt.Errorf("%s %s: %s", method, path, res.Status)
	}
	body, err := io.ReadAll(res.Body)
	return string(body), err
}
