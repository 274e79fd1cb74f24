package baseline_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"savannah/baseline/program"
)

func TestAProgramFollowsItsBranches(t *testing.T) {
	const name = "program:code=(iflte (* thirst (+ 0.5 0.5)) (- 0.5 0.2) freeze (or drink approach-water))"
	for want, changes := range map[string]map[string]uint8{
		"freeze": {"water.here": 255},
		"drink":  {"hydration": 30, "water.here": 255, "water.e": 255},
		"move.e": {"hydration": 30, "water.e": 255},
		"rest":   {"hydration": 30},
	} {
		if did := acts(t, named(t, name)(1), changes); did != want {
			t.Errorf("sensing %v it did %s, not %s", changes, did, want)
		}
	}
}

func TestBredProgramsReadBackAndRun(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 0))
		p := program.Random(rng)
		for range 10 {
			p = p.Cross(program.Random(rng), rng).Mutate(rng)
		}
		if back, err := program.Parse(p.String()); err != nil || back.Name() != p.Name() {
			r.Fatalf("%v came back as %v, %v", p, back, err)
		}
		acts(t, named(t, p.Name())(1), nil)
	})
}

func TestBadProgramsAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "stops before",
		"(or drink":                            "stops before",
		"(or drink ; thirsty\r\n thirst)":      `line 2 of the program has "thirst" where it needs one of wander, drink`,
		"(OR Drink eat wander)":                "a closing bracket",
		"drink eat":                            "the end of the program",
		"(drink)":                              "one of or, iflte",
		strings.Repeat("(or ", 11_000) + "eat": "more than 10000 nodes",
		"eat ;" + strings.Repeat("x", program.MaxBytes): "longer than 1048576 bytes",
	} {
		if _, err := program.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %s", text, err, want)
		}
	}
}

func TestTheLargestProgramReadsBack(t *testing.T) {
	const branches = (program.MaxNodes - 1) / 2
	p, err := program.Parse(strings.Repeat("(or approach-warmth ", branches) + "eat" + strings.Repeat(")", branches))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := program.Parse(p.String()); err != nil {
		t.Error(err)
	}
}
