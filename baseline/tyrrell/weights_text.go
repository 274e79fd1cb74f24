package tyrrell

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"savannah/baseline/internal/basic"
)

// MaxWeight is the largest weight that free flow may be given.
const MaxWeight = 100

// Name is the baseline that has these weights, each to three figures.
func (w Weights) Name() string {
	changes := make([]string, len(w))
	for i, value := range w {
		changes[i] = fmt.Sprintf("%s=%.3g", weightNames[i], value)
	}
	return "free-flow:weights=" + strings.Join(changes, ",")
}

// ParseWeights reads changes to the defaults, such as "flank=0.3,scan.due=1".
func ParseWeights(changes string) (Weights, error) {
	weights := DefaultWeights()
	for change := range strings.FieldsFuncSeq(changes, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		name, value, _ := strings.Cut(change, "=")
		place := slices.Index(weightNames, name)
		if place < 0 {
			return nil, fmt.Errorf("free flow has no weight called %q; choose from %s", name, strings.Join(weightNames, ", "))
		}
		var err error
		if weights[place], err = basic.ParseNumber(MaxWeight, value); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return weights, nil
}
