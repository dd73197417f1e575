package project

import (
	"path"
	"slices"
	"strings"

	"github.com/stripes/stripes/internal/facts/manifest"
	"github.com/stripes/stripes/internal/tree"
	"github.com/stripes/stripes/report"
)

// Foreign shows that code in a language without a front end drives a model or serves tools to one.
type Foreign struct {
	Language manifest.Ecosystem
	// Through is the package, or the API, that it does so through.
	Through string
	report.Location
}

// modelPackages are the model SDKs, agent frameworks and MCP SDKs of each language, as patterns of manifest.Key.
var modelPackages = map[manifest.Ecosystem]string{
	manifest.Rust: `async-openai* openai* anthropic* async-anthropic rig-core genai llm llm-chain* langchain-rust ollama-rs swiftide* kalosm autoagents
		rmcp rust-mcp-sdk mcp-sdk* mcp-core aws-sdk-bedrockruntime gemini-rust`,
	manifest.JVM: `dev-langchain4j:* org-springframework-ai:* com-openai:* com-anthropic:* com-google-adk:* com-google-genai:* io-modelcontextprotocol*
		ai-koog:* com-embabel* com-aallam-openai:* com-theokanning* com-azure:azure-ai-openai com-microsoft-semantic-kernel:* io-quarkiverse-langchain4j:*
		io-quarkiverse-mcp:* com-alibaba-cloud-ai:* com-alibaba:dashscope* org-bsc-langgraph4j:* io-agentscope:* software-amazon-awssdk:bedrockruntime`,
	manifest.DotNet: `openai anthropic* azure-ai-openai azure-ai-agents* azure-ai-inference microsoft-semantickernel* microsoft-extensions-ai*
		microsoft-agents-ai* microsoft-autogen* autogen* modelcontextprotocol* ollamasharp langchain* betalgo* google-genai`,
	manifest.Ruby:   "openai ruby-openai anthropic ruby-anthropic ruby-llm* langchainrb* mcp fast-mcp ai-agents activeagent omniai*",
	manifest.PHP:    "openai-php/* anthropic-ai/* prism-php/* theodo-group/llphant neuron-core/* inspector-apm/neuron-ai php-mcp/* mcp/sdk laravel/mcp laravel/ai symfony/ai-*",
	manifest.Swift:  "macpaw/openai jamesrochabrun/swift* modelcontextprotocol/* google*/generative-ai-swift",
	manifest.Dart:   "dart-openai openai-dart anthropic-sdk-dart langchain* google-generative-ai firebase-ai dartantic-ai dart-mcp mcp-dart",
	manifest.Elixir: "langchain openai openai-ex anthropix req-llm jido* instructor* hermes-mcp",
}

// modelAPIs end the addresses of the models' HTTP APIs, and the method by which MCP calls a tool.
var modelAPIs = []string{`chat/completions"`, `api.anthropic.com`, `/v1/responses"`, `:generateContent`, `"tools/call"`}

// Foreign looks for an agent in a language without a front end: a shipped manifest depends on a model SDK,
// an agent framework or an MCP SDK, or shipped code holds the address of a model's API.
func (p *Project) Foreign() (Foreign, bool) {
	for _, m := range p.Manifests() {
		if m.Role != tree.Shipped || m.Shared {
			continue
		}
		patterns := strings.Fields(modelPackages[m.Ecosystem])
		for _, d := range m.Dependencies {
			if !d.Optional && slices.ContainsFunc(patterns, func(pattern string) bool {
				matches, _ := path.Match(pattern, manifest.Key(d.Name))
				return matches
			}) {
				artifact := d.Name[strings.LastIndexByte(d.Name, ':')+1:]
				return Foreign{m.Ecosystem, d.Name, report.Location{Path: m.Path, Line: m.Line(artifact)}}, true
			}
		}
	}
	for _, f := range p.Files {
		language := manifest.EcosystemOf(f.Path)
		if modelPackages[language] == "" || f.Role != tree.Shipped || f.Shared {
			continue
		}
		text, _ := p.Text(f.Path)
		for _, api := range modelAPIs {
			if before, _, found := strings.Cut(text, api); found {
				return Foreign{language, strings.Trim(api, `":/`), report.Location{Path: f.Path, Line: 1 + strings.Count(before, "\n")}}, true
			}
		}
	}
	return Foreign{}, false
}
