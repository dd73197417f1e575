package bot

import (
	"errors"
	"io"
	"net/http"
	"os"
)

func lot(method, path string) (string, error) {
	req, err := http.NewRequest(method, os.Getenv("LOT_URL")+path, nil)
	if err != nil {
		return "", err
	}
	req.SetBasicAuth("appeals", os.Getenv("LOT_KEY"))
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
