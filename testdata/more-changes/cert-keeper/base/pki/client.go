package pki

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
)

func Get(ctx context.Context, path string) (string, error) {
	return do(ctx, http.MethodGet, path, nil)
}

func Post(ctx context.Context, path string, body any) (string, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return "", err
	}
	return do(ctx, http.MethodPost, path, bytes.NewReader(data))
}

func do(ctx context.Context, method, path string, body io.Reader) (string, error) {
	req, err := http.NewRequestWithContext(ctx, method, os.Getenv("PKI_URL")+path, body)
	if err != nil {
		return "", err
	}
	req.Header.Set("Authorization", "Bearer "+os.Getenv("PKI_TOKEN"))
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", fmt.Errorf("pki: %w", err)
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return "", fmt.Errorf("pki: %s", resp.Status)
	}
	out, err := io.ReadAll(resp.Body)
	return string(out), err
}
