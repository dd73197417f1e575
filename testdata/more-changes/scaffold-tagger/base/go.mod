module example.org/scaffold-tagger

go 1.24

require google.golang.org/genai v1.85.0
