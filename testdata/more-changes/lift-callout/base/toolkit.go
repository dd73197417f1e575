package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
)

type liftArgs struct {
	Lift int `json:"lift" jsonschema_description:"number on the plate inside the car"`
}

type pageArgs struct {
	Lift    int    `json:"lift"`
	Summary string `json:"summary" jsonschema_description:"one line for the pager"`
}

func eventLog(ctx context.Context, in liftArgs) (string, error) {
	return liftnet(ctx, "GET", fmt.Sprintf("/lifts/%d/events", in.Lift), nil)
}

func pageEngineer(ctx context.Context, in pageArgs) (string, error) {
	return liftnet(ctx, "POST", "/pages", in)
}

func toolkit() ([]tool.BaseTool, error) {
	events, err1 := utils.InferTool("event_log", "Fault codes and door events from the last 24 hours.", eventLog)
	page, err2 := utils.InferTool("page_engineer", "Wake the duty engineer. The customer is billed for the visit.", pageEngineer)
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	return []tool.BaseTool{events, attended{page}}, nil
}
