FROM golang:1.26.8-bookworm AS build
WORKDIR /src
COPY . .
RUN go build -buildvcs=false -ldflags="-s -w" -o /stripes ./cmd/stripes

# This image has git and CA certificates. The Go image is built on it, so it adds little to pull.
FROM buildpack-deps:bookworm-scm
COPY --from=build /stripes /usr/local/bin/stripes
# No shell may start the program: one would drop inputs such as INPUT_MIN-STRIPES.
# There is no USER, because the runner's mounts need root.
ENTRYPOINT ["/usr/local/bin/stripes", "action"]
