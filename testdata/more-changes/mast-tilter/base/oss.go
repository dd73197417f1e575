package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

type oss struct{ root, token string }

func (o *oss) onCell(ctx context.Context, method, leaf string, input json.RawMessage) (string, error) {
	var target struct{ Cell string }
	if err := json.Unmarshal(input, &target); err != nil {
		return "", err
	}
	if method == http.MethodGet {
		input = nil
	}
	return o.send(ctx, method, "/cells/"+url.PathEscape(target.Cell)+"/"+leaf, input)
}

func (o *oss) send(ctx context.Context, method, path string, body []byte) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, o.root+path, bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Auth-Token", o.token)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("OSS said %s for %s", res.Status, path)
	}
	text, err := io.ReadAll(res.Body)
	return string(text), err
}
