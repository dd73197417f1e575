package depot

import (
	"bufio"
	"strings"
	"testing"
)

func TestSilenceIsNo(t *testing.T) {
	keyboard = bufio.NewReader(strings.NewReader(""))
	if authorised("a run") {
		t.Error("authorised without an answer")
	}
}
