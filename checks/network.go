package checks

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/agent/words"
	"github.com/stripes/stripes/internal/facts/code"
	"github.com/stripes/stripes/internal/facts/config"
	"github.com/stripes/stripes/report"
)

// egressPolicy finds a shipped Kubernetes policy or Compose file that denies outbound traffic by default.
func (s *Subject) egressPolicy() (report.Location, bool) {
	for _, f := range s.Project.Files {
		ext := path.Ext(f.Path)
		if ext != ".yaml" && ext != ".yml" || !deployments.Any(f.Path) || !s.Project.Shipped(f.Path) {
			continue
		}
		text, _ := s.Project.Text(f.Path)
		line := 0
		for document := range strings.SplitSeq(text, "\n---") {
			// Parsing costs more than looking first.
			if strings.Contains(document, "NetworkPolicy") || strings.Contains(document, "network_mode") || strings.Contains(document, "internal") {
				root := config.Parse(ext, document)
				if found := cmp.Or(deniesEgress(root), cutsOff(root)); found != nil {
					return report.Location{Path: f.Path, Line: line + found.Line()}, true
				}
			}
			line += strings.Count(document, "\n") + 1
		}
	}
	return report.Location{}, false
}

var deployments = words.Of("compose network networkpolicy netpol policy egress k8s kubernetes deploy deployment manifests")

// deniesEgress returns the part of a NetworkPolicy that covers outbound traffic, unless a rule lets it go anywhere.
func deniesEgress(policy code.Node) code.Node {
	spec := under(policy, "spec")
	types := under(spec, "policyTypes")
	if !isText(under(policy, "kind"), "NetworkPolicy") || !slices.ContainsFunc(itemsOf(types), func(n code.Node) bool { return isText(n, "Egress") }) {
		return nil
	}
	for _, rule := range itemsOf(under(spec, "egress")) {
		peers, ports := itemsOf(under(rule, "to")), itemsOf(under(rule, "ports"))
		anywhere := len(peers) == 0 || slices.ContainsFunc(peers, func(peer code.Node) bool { return isText(under(under(peer, "ipBlock"), "cidr"), "0.0.0.0/0") })
		if anywhere && (len(ports) == 0 || slices.ContainsFunc(ports, isNotDNS)) {
			return nil
		}
	}
	return types
}

func isNotDNS(port code.Node) bool {
	const dns = 53
	number, ok := under(port, "port").(*code.Num)
	return !ok || number.Value != dns
}

// cutsOff returns a service of a Compose file that is built from the repository, if none of those but a proxy has a way out.
func cutsOff(compose code.Node) code.Node {
	services, _ := under(compose, "services").(*code.Record)
	if services == nil {
		return nil
	}
	var found code.Node
	for _, service := range services.Fields {
		if name, ok := service.Key.(*code.Str); !ok || under(service.Value, "build") == nil || proxies.Any(name.Value) {
			continue
		}
		networks := itemsOf(under(service.Value, "networks"))
		inside := len(networks) > 0 && !slices.ContainsFunc(networks, func(network code.Node) bool {
			name, ok := network.(*code.Str)
			if !ok {
				return true
			}
			internal, ok := under(under(under(compose, "networks"), name.Value), "internal").(*code.Bool)
			return !ok || !internal.Value
		})
		if !inside && !isText(under(service.Value, "network_mode"), "none") {
			return nil
		}
		found = cmp.Or(found, service.Key)
	}
	return found
}

var proxies = words.Of("proxy squid egress")

// under returns the value of a key in a mapping, or nil.
func under(mapping code.Node, key string) code.Node {
	if record, ok := mapping.(*code.Record); ok {
		for _, f := range record.Fields {
			if isText(f.Key, key) {
				return f.Value
			}
		}
	}
	return nil
}

// itemsOf returns the items of a list, or the keys of a mapping.
func itemsOf(n code.Node) []code.Node {
	var items []code.Node
	switch n := n.(type) {
	case *code.List:
		items = n.Items
	case *code.Record:
		for _, f := range n.Fields {
			items = append(items, f.Key)
		}
	}
	return items
}

func isText(n code.Node, want string) bool {
	text, ok := n.(*code.Str)
	return ok && text.Value == want
}
