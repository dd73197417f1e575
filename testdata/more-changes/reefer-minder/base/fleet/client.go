// Package fleet talks to the reefer telematics platform.
package fleet

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

type Client struct{ BaseURL, Token string }

func (c *Client) Do(ctx context.Context, method, path string, query url.Values) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, c.BaseURL+path+"?"+query.Encode(), nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("Authorization", "Bearer "+c.Token)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	if res.StatusCode >= 400 {
		return "", fmt.Errorf("fleet: %s: %s", res.Status, body)
	}
	return string(body), err
}
