package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"
)

var client = &http.Client{Timeout: 12 * time.Second}

func liftnet(ctx context.Context, method, path string, payload any) (string, error) {
	var body bytes.Buffer
	if payload != nil {
		if err := json.NewEncoder(&body).Encode(payload); err != nil {
			return "", err
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, os.Getenv("LIFTNET_URL")+path, &body)
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Token", os.Getenv("LIFTNET_TOKEN"))
	res, err := client.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode/100 != 2 {
		return "", fmt.Errorf("liftnet: %s", res.Status)
	}
	text, err := io.ReadAll(res.Body)
	return string(text), err
}
