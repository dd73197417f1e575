package recovery

import "testing"

func TestToolNamesAreDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, entry := range catalogue {
		if seen[entry.OfTool.Name] {
			t.Errorf("%s is listed twice", entry.OfTool.Name)
		}
		seen[entry.OfTool.Name] = true
	}
}
