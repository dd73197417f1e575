module github.com/harbourview-hotel/linen-loop

go 1.24.1

require (
	github.com/firebase/genkit/go v1.2.0
	github.com/go-resty/resty/v2 v2.16.5
)
