package lab_test

import (
	"fmt"
	"strings"
	"testing"

	"savannah/genome/genometest"
	"savannah/internal/lab"
)

func TestGenesPastALimitAreCounted(t *testing.T) {
	for _, c := range []struct {
		gene, kind string
		limit      int
	}{
		{"[[reaction]]\nequation = 'starch -> glucose' # %d", "reactions", 128},
		{"[[emitter]]\nlocus = 'sensorimotor.always'\nchemical = 'chemical-%d'", "emitters", 128},
		{"[[lobe]]\nwidth = 1 # %d", "lobes", 32},
		{"[[instinct]]\nverb = 'push' # %d", "instincts", 20},
	} {
		var source strings.Builder
		for n := 1; n <= c.limit+3; n++ {
			fmt.Fprintf(&source, c.gene+"\n", 100+n)
			if n == c.limit && lab.PastLimits("it", genometest.FromText(t, source.String())) != nil {
				t.Errorf("%d %s are said to be too many", n, c.kind)
			}
		}
		got := lab.PastLimits("it", genometest.FromText(t, source.String()))
		if len(got) != 1 || !strings.Contains(got[0], fmt.Sprint(c.limit, " ", c.kind)) || !strings.Contains(got[0], "3 more") {
			t.Errorf("%s: got %q", c.kind, got)
		}
	}
}
