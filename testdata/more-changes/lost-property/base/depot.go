package main

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
)

type signer struct{}

func (signer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("X-Token", os.Getenv("DEPOT_TOKEN"))
	return http.DefaultTransport.RoundTrip(r)
}

var depot = &http.Client{Transport: signer{}}

func depotGet(path string) (string, error) {
	return text(depot.Get(os.Getenv("DEPOT_URL") + path))
}

func depotPost(path string, form url.Values) (string, error) {
	return text(depot.PostForm(os.Getenv("DEPOT_URL")+path, form))
}

func text(resp *http.Response, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return "", fmt.Errorf("depot said %s", resp.Status)
	}
	raw, err := io.ReadAll(resp.Body)
	return string(raw), err
}
