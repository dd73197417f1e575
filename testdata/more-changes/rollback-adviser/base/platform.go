package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

// Platform is a client for the deployment API.
type Platform struct{ URL, Token string }

func (p *Platform) Do(ctx context.Context, method, service, action string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, p.URL+"/services/"+url.PathEscape(service)+"/"+action, nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("Authorization", "Bearer "+p.Token)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("%s of %s: %s", action, service, res.Status)
	}
	body, err := io.ReadAll(res.Body)
	return string(body), err
}
