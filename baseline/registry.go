package baseline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"savannah/world"
)

// Maker makes a fresh mind for one life. The seed decides its exploring.
type Maker func(seed uint64) world.Mind

// Kind describes one baseline.
type Kind struct {
	Name    string
	Summary string
	// Option is the one setting, if any, that may follow the name, as in "posh:latch=strict".
	Option string

	// maker is given the option's value, or "" for its default.
	maker func(value string) (Maker, error)
}

var kinds = []Kind{
	{"posh", "Bryson's reactive plan, with latched needs", "latch", latchedPOSH},
	{"free-flow", "the extended Rosenblatt-Payton hierarchy", "weights", freeFlows},
	{"free-flow-tuned", "free flow, with its weights selected as the champion's were", "", func(string) (Maker, error) { return freeFlows(tunedWeights) }},
	{"hds", "the rigid hierarchy of Tinbergen and Baerends", "", plain(newHDS)},
	{"drives", "the strongest drive acts alone", "noise", numbered(0, 10, newDrives)},
	{"lorenz", "Lorenz's reservoirs", "", plain(func(seed uint64) world.Mind { return &lorenz{walker: newWalker(seed)} })},
	{"maes", "Maes's spreading-activation network", "threshold", numbered(firstThreshold, 1000, newMaes)},
	{"free-flow-naive", "free flow with plain sums and no penalties", "", plain(newNaiveFreeFlow)},
	{"posh-emotions", "the reactive plan, with Tanguy's emotions and mood", "latch", emotionalPOSHes},
	{"static-threshold", "Ho's agent that consumes from a threshold until full", "threshold", numbered(staticThreshold, 1, newThresholdAgent)},
	{"winner-takes-all", "Ho's agent whose strongest motivation acts", "correction", motivatedAgents(false)},
	{"voting", "Ho's agent whose motivations vote for behaviours", "correction", motivatedAgents(true)},
	{"halperin", "Halperin's pools, which learn what food and water look like", "learning", halperins},
	{"planner", "Donnart and Meyer's rules, which learn waypoints", "planning", planners},
	{"program", "an expression tree evolved by genetic programming", "code", programs},
	{"random", "any action at all", "", plain(func(seed uint64) world.Mind { return random{newWalker(seed)} })},
}

// Kinds lists the baselines.
func Kinds() []Kind { return slices.Clone(kinds) }

// Has reports whether the text before any option names a baseline.
func Has(name string) bool {
	_, found := kindNamed(name)
	return found
}

func kindNamed(name string) (Kind, bool) {
	name, _, _ = strings.Cut(name, ":")
	for _, kind := range kinds {
		if strings.EqualFold(kind.Name, name) {
			return kind, true
		}
	}
	return Kind{}, false
}

// Names lists the names of the baselines.
func Names() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
}

// Named finds a baseline, such as "drives" or "drives:noise=0.2".
func Named(name string) (Maker, error) {
	kind, found := kindNamed(name)
	if !found {
		return nil, fmt.Errorf("no baseline is called %q; choose from %s", name, strings.Join(Names(), ", "))
	}
	_, option, hasOption := strings.Cut(strings.ToLower(name), ":")
	value, known := strings.CutPrefix(option, kind.Option+"=")
	switch {
	case hasOption && kind.Option == "":
		return nil, fmt.Errorf("%s takes no option", kind.Name)
	case hasOption && (!known || value == ""):
		return nil, fmt.Errorf("%s takes one option, written %[1]s:%s=VALUE", kind.Name, kind.Option)
	}
	return kind.maker(value)
}

func plain(maker Maker) func(string) (Maker, error) {
	return func(string) (Maker, error) { return maker, nil }
}

// switchedOn reads an option that is on or off.
func switchedOn(option, value string, usually bool) (bool, error) {
	if value != "" && value != "on" && value != "off" {
		return false, fmt.Errorf("%s is %q; give on or off", option, value)
	}
	return value == "on" || value == "" && usually, nil
}

// numbered is for an option that is a number from 0 to most.
func numbered(usual, most float32, newMind func(seed uint64, option float32) world.Mind) func(string) (Maker, error) {
	return func(value string) (Maker, error) {
		option, err := numberUpTo(most, cmp.Or(value, fmt.Sprint(usual)))
		if err != nil {
			return nil, err
		}
		return func(seed uint64) world.Mind { return newMind(seed, option) }, nil
	}
}

func numberUpTo(most float32, text string) (float32, error) {
	number, err := strconv.ParseFloat(text, 32)
	if within := number >= 0 && float32(number) <= most; err != nil || !within {
		return 0, fmt.Errorf("the option's value is %q; give a number from 0 to %v, such as 0.2", text, most)
	}
	return float32(number), nil
}

func latchedPOSH(value string) (Maker, error) {
	latch := slices.Index(latchNames, cmp.Or(value, FlexibleLatch.String()))
	if latch < 0 {
		return nil, fmt.Errorf("posh has no latch called %q; choose from %s", value, strings.Join(latchNames, ", "))
	}
	return POSH(Latch(latch)), nil
}
