package sims

import (
	"context"
	"fmt"

	"github.com/go-resty/resty/v2"

	"example.net/sim-custodian/conf"
)

type Service struct {
	http     *resty.Client
	budgetMB int
}

func NewService(cfg conf.Config) *Service {
	return &Service{
		http:     resty.New().SetBaseURL(cfg.CarrierURL).SetAuthToken(cfg.CarrierToken),
		budgetMB: cfg.TopUpBudgetMB,
	}
}

type UsageReq struct {
	Fleet string `json:"fleet" jsonschema_description:"Fleet name"`
}

type TopUpReq struct {
	ICCID string `json:"iccid" jsonschema_description:"Card number"`
	MB    int    `json:"mb" jsonschema_description:"Megabytes to buy"`
}

type SuspendReq struct {
	ICCID string `json:"iccid" jsonschema_description:"Card number"`
}

func (s *Service) Usage(ctx context.Context, req *UsageReq) (string, error) {
	return body(s.http.R().SetContext(ctx).SetQueryParam("fleet", req.Fleet).Get("/usage"))
}

func (s *Service) TopUp(ctx context.Context, req *TopUpReq) (string, error) {
	if req.MB <= 0 || req.MB > s.budgetMB {
		return "", fmt.Errorf("cannot buy %d MB: %d MB of the budget is left", req.MB, s.budgetMB)
	}
	s.budgetMB -= req.MB
	return body(s.http.R().SetContext(ctx).SetBody(req).Post("/purchases"))
}

func (s *Service) Suspend(ctx context.Context, req *SuspendReq) (string, error) {
	return body(s.http.R().SetContext(ctx).SetPathParam("iccid", req.ICCID).Delete("/sims/{iccid}/service"))
}

func body(resp *resty.Response, err error) (string, error) {
	if err != nil {
		return "", err
	}
	if resp.IsError() {
		return "", fmt.Errorf("carrier answered %s", resp.Status())
	}
	return resp.String(), nil
}
