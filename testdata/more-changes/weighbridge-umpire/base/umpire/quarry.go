package umpire

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
)

// Quarry is the ticketing system behind the weighbridge.
type Quarry struct{ URL, Token string }

func (q Quarry) Do(ctx context.Context, method, path string, fields Args) (string, error) {
	form := url.Values{}
	for k, v := range fields {
		form.Set(k, v)
	}
	req, err := http.NewRequestWithContext(ctx, method, q.URL+path, strings.NewReader(form.Encode()))
	if err != nil {
		return "", err
	}
	req.Header.Set("Authorization", "Bearer "+q.Token)
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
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
