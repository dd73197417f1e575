package field

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
)

func Station(ctx context.Context, verb, route, payload string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, verb, os.Getenv("PUMP_URL")+route, strings.NewReader(payload))
	if err != nil {
		return "", err
	}
	token := os.Getenv("PUMP_TOKEN")
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("pump station: %s", response.Status)
	}
	data, err := io.ReadAll(response.Body)
	return string(data), err
}
