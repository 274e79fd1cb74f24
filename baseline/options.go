package baseline

import (
	"cmp"
	"fmt"

	"savannah/world"

	"savannah/baseline/animat"
	"savannah/baseline/internal/basic"
	"savannah/baseline/program"
	"savannah/baseline/tyrrell"
)

func noOption(maker Maker) func(string) (Maker, error) {
	return func(string) (Maker, error) { return maker, nil }
}

// withOption reads a baseline's option once, and gives it to every mind that is made.
func withOption[T any](parse func(string) (T, error), newMind func(seed uint64, option T) world.Mind) func(string) (Maker, error) {
	return func(value string) (Maker, error) {
		option, err := parse(value)
		if err != nil {
			return nil, err
		}
		return func(seed uint64) world.Mind { return newMind(seed, option) }, nil
	}
}

// onOrOff parses an option that is a switch.
func onOrOff(option string, byDefault bool) func(string) (bool, error) {
	return func(value string) (bool, error) {
		if value != "" && value != "on" && value != "off" {
			return false, fmt.Errorf("%s is %q; give on or off", option, value)
		}
		return value == "on" || value == "" && byDefault, nil
	}
}

// number parses an option that is a number from 0 to a limit.
func number(byDefault, limit float32) func(string) (float32, error) {
	return func(value string) (float32, error) {
		return basic.ParseNumber(limit, cmp.Or(value, fmt.Sprint(byDefault)))
	}
}

func tunedFreeFlow(string) (tyrrell.Weights, error) {
	return tyrrell.ParseWeights(tyrrell.TunedWeights)
}

// weightsOrTuned also takes the word "tuned", for the weights of free-flow-tuned.
func weightsOrTuned(value string) (tyrrell.Weights, error) {
	if value == "tuned" {
		return tunedFreeFlow(value)
	}
	return tyrrell.ParseWeights(value)
}

func programOrEvolved(code string) (*program.Program, error) {
	return program.Parse(cmp.Or(code, program.Evolved))
}

func programMind(seed uint64, p *program.Program) world.Mind { return p.NewMind(seed) }

func newPlanner(seed uint64, planning bool) world.Mind { return animat.NewPlanner(seed, planning) }
