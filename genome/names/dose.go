package names

import (
	"fmt"
	"strconv"
	"strings"

	"savannah/genome"
)

// Doses writes amounts of chemicals as "starch + 2 glucose", leaving off those
// at the end that are blank.
func Doses(doses []genome.Dose, blank genome.Dose) string {
	for len(doses) > 0 && doses[len(doses)-1] == blank {
		doses = doses[:len(doses)-1]
	}
	if len(doses) == 0 {
		return "nothing"
	}
	terms := make([]string, len(doses))
	for i, d := range doses {
		terms[i] = Chemical(d.Chemical)
		if d.Amount != 1 {
			terms[i] = strconv.Itoa(int(d.Amount)) + " " + terms[i]
		}
	}
	return strings.Join(terms, " + ")
}

// ParseDoses fills doses from what Doses writes.
func ParseDoses(text string, doses []genome.Dose, blank genome.Dose) error {
	for i := range doses {
		doses[i] = blank
	}
	if text = strings.TrimSpace(text); text == "nothing" || text == "" {
		return nil
	}
	terms := strings.SplitN(text, "+", len(doses)+1)
	if len(terms) > len(doses) {
		return fmt.Errorf("%q has too many chemicals; there is room for %d, so use a second gene", text, len(doses))
	}
	for i, term := range terms {
		words := strings.Fields(term)
		if len(words) == 1 {
			words = []string{"1", words[0]}
		}
		if len(words) != 2 {
			return fmt.Errorf(`%q is not a dose; write an amount and a chemical, such as "2 glucose"`, term)
		}
		amount, err := strconv.ParseUint(words[0], 10, 8)
		if err != nil {
			return fmt.Errorf(`%q is not an amount; write a whole number up to 255 first, as in "2 glucose"`, words[0])
		}
		chemical, err := Chemicals.Find(words[1])
		if err != nil {
			return err
		}
		doses[i] = genome.Dose{Chemical: genome.Chemical(chemical), Amount: uint8(amount)}
	}
	return nil
}

// noReagent fills the unused places of a reaction, whose amounts are never 0.
var noReagent = genome.Dose{Amount: 1}

// Equation writes a reaction, without its rate, as "starch -> 2 glucose".
func Equation(r genome.Reaction) string {
	return Doses(r.Reactants[:], noReagent) + " -> " + Doses(r.Products[:], noReagent)
}

// ParseEquation reads what Equation writes.
func ParseEquation(text string) (r genome.Reaction, err error) {
	left, right, ok := strings.Cut(text, "->")
	if !ok {
		return r, fmt.Errorf(`%q has no arrow; write an equation such as "starch -> 2 glucose"`, text)
	}
	if err := ParseDoses(left, r.Reactants[:], noReagent); err != nil {
		return r, err
	}
	if err := ParseDoses(right, r.Products[:], noReagent); err != nil {
		return r, err
	}
	for _, d := range append(r.Reactants[:], r.Products[:]...) {
		if d.Amount < 1 || d.Amount > genome.MaxReactionAmount {
			return r, fmt.Errorf("a reaction cannot take %d of %s; use an amount from 1 to %d",
				d.Amount, Chemical(d.Chemical), genome.MaxReactionAmount)
		}
	}
	return r, nil
}
