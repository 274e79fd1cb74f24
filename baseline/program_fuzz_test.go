package baseline_test

import (
	"math/rand/v2"
	"testing"

	"savannah/baseline"
	"savannah/baseline/program"
)

// FuzzParseProgram holds that any text is refused, or reads back the same and can act.
func FuzzParseProgram(f *testing.F) {
	for _, text := range []string{"", "EAT ; and nothing else\r\n", "(or drink", "((", "(iflte (* 0.5 dirt) (+ 0 (- health 0.1)) woo lift))"} {
		f.Add(text)
	}
	for seed := range uint64(8) {
		f.Add(program.Random(rand.New(rand.NewPCG(seed, 0))).String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := program.Parse(text)
		if err != nil {
			_, _ = baseline.Named("program:code=" + text) // which folds the case of the whole name first
			return
		}
		if back, err := program.Parse(p.String()); err != nil || back.Name() != p.Name() || p.Size() > program.MaxNodes {
			t.Fatalf("%v came back as %v, %v", p, back, err)
		}
		acts(t, named(t, p.Name())(1), nil, map[string]uint8{"hydration": 30, "water.e": 255, "air-predator.n": 255})
	})
}
