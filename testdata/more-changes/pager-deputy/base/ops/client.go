package ops

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"
)

type Client struct{ BaseURL, Token string }

var transport = &http.Client{Timeout: 20 * time.Second}

func (c Client) Do(ctx context.Context, method, route string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, c.BaseURL+route, nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Ops-Token", c.Token)
	res, err := transport.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("ops answered %s: %s", res.Status, body)
	}
	return string(body), err
}
