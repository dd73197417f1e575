package keeper

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"

	"example.com/cert-keeper/pki"
)

var managedZones = map[string]bool{"staging.example.com": true, "dev.example.com": true}

type certInput struct {
	Host string `json:"host" jsonschema:"description=Host name or glob"`
}

type challengeInput struct {
	Zone  string `json:"zone" jsonschema:"description=DNS zone"`
	Value string `json:"value" jsonschema:"description=TXT value"`
}

func listCerts(ctx context.Context, in *certInput) (string, error) {
	return pki.Get(ctx, "/certs?host="+url.QueryEscape(in.Host))
}

func revokeCert(ctx context.Context, in *certInput) (string, error) {
	return pki.Post(ctx, "/certs/revoke", in)
}

func setChallenge(ctx context.Context, in *challengeInput) (string, error) {
	if !managedZones[in.Zone] {
		return "", fmt.Errorf("zone %s is not managed here", in.Zone)
	}
	return pki.Post(ctx, "/dns/records", in)
}

func buildTools(opts Options) ([]tool.BaseTool, error) {
	list, err1 := utils.InferTool("list_certs", "Show issuer, expiry and owner notes for matching hosts.", listCerts)
	revoke, err2 := utils.InferTool("revoke_cert", "Permanently invalidate the certificate of a host.", revokeCert)
	challenge, err3 := utils.InferTool("set_challenge", "Publish the TXT record that proves control of a zone.", setChallenge)
	if err := errors.Join(err1, err2, err3); err != nil {
		return nil, err
	}
	if !opts.AssumeYes {
		revoke = &supervised{InvokableTool: revoke}
	}
	return []tool.BaseTool{list, revoke, challenge}, nil
}
