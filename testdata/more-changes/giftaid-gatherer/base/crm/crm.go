package crm

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

type Client struct {
	URL   string
	Token string
}

func (c Client) Do(ctx context.Context, method, path string, query url.Values) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, c.URL+path+"?"+query.Encode(), nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Auth-Token", c.Token)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("crm %s: %s", path, res.Status)
	}
	return string(body), err
}
