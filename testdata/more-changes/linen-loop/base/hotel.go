package main

import (
	"fmt"
	"os"

	"github.com/go-resty/resty/v2"
)

func newHotel() *resty.Client {
	token := os.Getenv("HOTEL_API_TOKEN")
	return resty.New().SetBaseURL(os.Getenv("HOTEL_API")).SetAuthToken(token)
}

func body(resp *resty.Response, err error) (string, error) {
	if err != nil {
		return "", err
	}
	if resp.IsError() {
		return "", fmt.Errorf("hotel system: %s", resp.Status())
	}
	return resp.String(), nil
}
