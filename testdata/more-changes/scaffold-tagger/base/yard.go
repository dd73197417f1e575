package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// yard is the firm's job-management system, scoped to one site.
type yard struct {
	base, password string
	site           int
}

func (y yard) do(ctx context.Context, method, resource string, fields map[string]any) (string, error) {
	var body bytes.Buffer
	if fields != nil {
		if err := json.NewEncoder(&body).Encode(fields); err != nil {
			return "", err
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, fmt.Sprintf("%s/sites/%d/%s", y.base, y.site, resource), &body)
	if err != nil {
		return "", err
	}
	req.SetBasicAuth("tagger", y.password)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("yard: %s: %s", resource, res.Status)
	}
	text, err := io.ReadAll(res.Body)
	return string(text), err
}
