package gis

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strings"
)

type CloseTrail struct{}

func (CloseTrail) Name() string  { return "close_trail" }
func (CloseTrail) Mutates() bool { return true }
func (CloseTrail) Description() string {
	return "Publish a closure to visitors. Input is JSON with segment, reason and until."
}

func (CloseTrail) Call(ctx context.Context, closure string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, os.Getenv("MAP_API")+"/closures", strings.NewReader(closure))
	if err != nil {
		return "", err
	}
	req.Header.Set("Api-Key", os.Getenv("MAP_API_KEY"))
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	resp.Body.Close()
	if resp.StatusCode != http.StatusCreated {
		return "", fmt.Errorf("map service: %s", resp.Status)
	}
	return "published", nil
}
