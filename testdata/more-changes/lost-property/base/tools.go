package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
)

type claimInput struct {
	Claim int `json:"claim"`
}

type shipInput struct {
	Item    string `json:"item"`
	Address string `json:"address"`
}

func clerkAgrees(action string) bool {
	var typed string
	fmt.Print(action, " [y/N] ")
	n, _ := fmt.Scanln(&typed)
	return n == 1 && typed == "y"
}

func defineTools(g *genkit.Genkit, cfg config) []ai.ToolRef {
	find := genkit.DefineTool(g, "findCandidates", "Returns the passenger's account of the loss and similar items in the store.",
		func(_ *ai.ToolContext, in claimInput) (string, error) {
			return depotGet(fmt.Sprintf("/claims/%d", in.Claim))
		})
	ship := genkit.DefineTool(g, "shipItem", "Pays a courier to deliver a found object to its owner.",
		func(_ *ai.ToolContext, in shipInput) (string, error) {
			if cfg.AskClerk && !clerkAgrees("Ship "+in.Item+" to "+in.Address+"?") {
				return "", errors.New("the clerk said no")
			}
			return depotPost("/shipments", url.Values{"item": {in.Item}, "address": {in.Address}})
		})
	return []ai.ToolRef{find, ship}
}
