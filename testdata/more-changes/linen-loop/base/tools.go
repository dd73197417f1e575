package main

import (
	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	"github.com/go-resty/resty/v2"
)

type day struct {
	Date string `json:"date" jsonschema_description:"YYYY-MM-DD"`
}

type order struct {
	Item   string `json:"item" jsonschema_description:"sheet, pillowcase or towel"`
	Pieces int    `json:"pieces"`
}

func defineTools(g *genkit.Genkit, hotel *resty.Client, quota *allowance) []ai.ToolRef {
	arrivals := genkit.DefineTool(g, "arrivals", "Beds booked for a night, with guests' special requests.",
		func(_ *ai.ToolContext, in day) (string, error) {
			return body(hotel.R().SetQueryParam("date", in.Date).Get("/bookings"))
		})
	shelves := genkit.DefineTool(g, "shelfCount", "Clean pieces expected in the linen rooms on a given morning.",
		func(_ *ai.ToolContext, in day) (string, error) {
			return body(hotel.R().SetQueryParam("date", in.Date).Get("/linen"))
		})
	topUp := genkit.DefineTool(g, "orderLinen", "Buys a next-day delivery from the laundry, charged per piece.",
		func(_ *ai.ToolContext, in order) (string, error) {
			if err := quota.take(in); err != nil {
				return "", err
			}
			return body(hotel.R().SetBody(in).Post("/laundry-orders"))
		})
	return []ai.ToolRef{arrivals, shelves, topUp}
}
