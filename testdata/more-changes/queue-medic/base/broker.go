package main

import (
	"errors"
	"io"
	"net/http"
	"os"
)

func broker(method, path string) (string, error) {
	req, err := http.NewRequest(method, os.Getenv("BROKER_URL")+path, nil)
	if err != nil {
		return "", err
	}
	req.Header.Set("X-Token", os.Getenv("BROKER_TOKEN"))
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	if res.StatusCode/100 != 2 {
		return "", errors.New(res.Status)
	}
	body, err := io.ReadAll(res.Body)
	return string(body), err
}
