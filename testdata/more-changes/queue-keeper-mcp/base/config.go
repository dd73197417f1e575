package main

import (
	"os"

	"gopkg.in/yaml.v3"
)

type config struct {
	ConfirmWrites bool   `yaml:"confirm_writes"`
	Runner        string `yaml:"runner"`
}

func loadConfig() (config, error) {
	var c config
	data, err := os.ReadFile("config.yaml")
	if err != nil {
		return c, err
	}
	err = yaml.Unmarshal(data, &c)
	return c, err
}
