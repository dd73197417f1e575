module example.net/dropout-diagnoser

go 1.25

require github.com/firebase/genkit/go v1.10.0
