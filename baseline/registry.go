package baseline

import (
	"fmt"
	"slices"
	"strings"

	"savannah/baseline/animat"
	"savannah/baseline/bryson"
	"savannah/baseline/ho"
	"savannah/baseline/tyrrell"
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
	{"posh", "Bryson's reactive plan, with latched needs", "latch", withOption(bryson.ParseLatch, bryson.New)},
	{"free-flow", "the extended Rosenblatt-Payton hierarchy", "weights", withOption(tyrrell.ParseWeights, tyrrell.NewFreeFlow)},
	{"free-flow-tuned", "free flow, with its weights selected as the champion's were", "", withOption(tunedFreeFlow, tyrrell.NewFreeFlow)},
	{"free-flow-learning", "free flow, with a table of the colours of food that poison", "weights", withOption(weightsOrTuned, tyrrell.NewLearningFreeFlow)},
	{"hds", "the rigid hierarchy of Tinbergen and Baerends", "", noOption(tyrrell.NewHDS)},
	{"drives", "the strongest drive acts alone", "noise", withOption(number(0, 10), tyrrell.NewDrives)},
	{"lorenz", "Lorenz's reservoirs", "", noOption(tyrrell.NewLorenz)},
	{"maes", "Maes's spreading-activation network", "threshold", withOption(number(tyrrell.DefaultMaesThreshold, 1000), tyrrell.NewMaes)},
	{"free-flow-naive", "free flow with plain sums and no penalties", "", noOption(tyrrell.NewNaiveFreeFlow)},
	{"posh-emotions", "the reactive plan, with Tanguy's emotions and mood", "latch", withOption(bryson.ParseLatch, bryson.NewEmotional)},
	{"static-threshold", "Ho's agent that consumes from a threshold until full", "threshold", withOption(number(ho.DefaultThreshold, 1), ho.NewStaticThreshold)},
	{"winner-takes-all", "Ho's agent whose strongest motivation acts", "correction", withOption(onOrOff("correction", false), ho.NewWinnerTakesAll)},
	{"voting", "Ho's agent whose motivations vote for behaviours", "correction", withOption(onOrOff("correction", false), ho.NewVoting)},
	{"halperin", "Halperin's pools, which learn what food and water look like", "learning", withOption(onOrOff("learning", true), animat.NewHalperin)},
	{"planner", "Donnart and Meyer's rules, which learn waypoints", "planning", withOption(onOrOff("planning", true), newPlanner)},
	{"program", "an expression tree evolved by genetic programming", "code", withOption(programOrEvolved, programMind)},
	{"random", "any action at all", "", noOption(newRandom)},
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
