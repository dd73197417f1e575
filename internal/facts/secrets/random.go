package secrets

import (
	"regexp"
	"slices"
	"strings"
)

// telltales are what people write into keys that they make up. Each is long or odd enough
// to turn up in fewer than one real key in ten thousand.
var telltales = []string{
	"example", "sample", "dummy", "placeholder", "redacted", "changeme", "secret", "password", "invalid", "notreal",
	"xxxxx", "qwert", "asdfg", "zxcvb", "deadbeef", "cafebabe", "foobar", "abc123", "a1b2c3", "1a2b3c",
}

// shortTelltales count only as they are written here, or in capitals, or with a capital first.
var shortTelltales = []string{"test", "fake", "your", "mock", "demo"}

// random reports whether a value looks drawn by a machine instead of typed by a person or a model.
func random(value string) bool {
	folded := strings.ToLower(value)
	if containsAny(folded, telltales) || slices.ContainsFunc(shortTelltales, func(word string) bool {
		return containsAny(value, []string{word, strings.ToUpper(word), strings.ToUpper(word[:1]) + word[1:]})
	}) {
		return false
	}
	body := strings.Map(func(r rune) rune {
		if r < 128 && classes[r] > separator {
			return r
		}
		return -1
	}, value)
	return len(body) >= shortestToken-2 && mixed(body) && !spelled(body) && !patterned(strings.ToLower(body))
}

func containsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// mixed reports whether letters and digits follow one another as they do by chance. Words change kind
// too seldom; a made-up key such as "xK9mN2pQ7" changes at every step.
func mixed(body string) bool {
	var count [upper + 1]int
	breaks, repeats, hex := 0, 0, true
	for i := range len(body) {
		kind := classes[body[i]]
		count[kind]++
		hex = hex && (kind == digit || body[i]|0x20 <= 'f')
		if i > 0 {
			breaks += int(breakBetween[classes[body[i-1]]][kind])
			if classes[body[i-1]] == kind {
				repeats++
			}
		}
	}
	n := len(body)
	switch {
	case hex && count[lower] > 0 && count[upper] > 0:
		// No machine writes hexadecimal in both cases.
		return false
	case count[lower] == 0 && !hex:
		// Base32 has few digits, so it may change kind seldom.
		return true
	default:
		// A key may hold an account's number, in which nothing changes.
		return 8*breaks >= min(n, 2*(n-count[digit])) && breaks >= 2 && (n < 24 || 8*repeats >= n)
	}
}

var word = regexp.MustCompile(`[A-Z]?[a-z]{2,}`)

// spelled reports whether nearly all of a body is words run together, each with a vowel.
func spelled(body string) bool {
	letters := 0
	for _, w := range word.FindAllString(body, -1) {
		if strings.ContainsAny(w, "aeiouyAEIOUY") {
			letters += len(w)
		}
	}
	return 10*letters >= 9*len(body)
}

// patterned reports whether a body counts, repeats itself, or walks the alphabet between other characters.
func patterned(body string) bool {
	const (
		// A run of six in a row has a chance below one in ten thousand, even in hexadecimal.
		longRun  = 6
		shortRun = 4
	)
	predictable := make([]bool, len(body))
	for _, step := range []byte{0, 1, 255} {
		run := 1
		for i := 1; i < len(body); i++ {
			if run++; body[i]-body[i-1] != step {
				run = 1
			}
			if run >= longRun && (step != 0 || len(body) < 8*run) {
				return true
			}
			if run >= shortRun {
				fill(predictable[i-shortRun+1 : i+1])
			}
		}
	}
	// The letters alone, or the digits alone, may rise by small steps.
	for kind, steps := range map[class]byte{lower: 2, digit: 1} {
		var rising []int
		for i := range len(body) {
			if classes[body[i]] != kind {
				continue
			}
			if len(rising) > 0 && body[i]-body[rising[len(rising)-1]]-1 >= steps {
				rising = rising[:0]
			}
			if rising = append(rising, i); len(rising) >= shortRun {
				for _, at := range rising {
					predictable[at] = true
				}
			}
		}
	}
	seen := map[string]bool{}
	for i := 0; i+longRun <= len(body); i++ {
		if seen[body[i:i+longRun]] {
			fill(predictable[i : i+longRun])
		}
		seen[body[i:i+longRun]] = true
	}
	return 5*len(slices.DeleteFunc(predictable, func(p bool) bool { return !p })) >= 2*len(body)
}

func fill(marks []bool) {
	for i := range marks {
		marks[i] = true
	}
}
