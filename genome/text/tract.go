package text

import (
	"savannah/genome"
	"savannah/genome/names"
)

const noLobe = "none"

func (f *keyWalker) tract(t *genome.Tract) {
	required(f, "lobe", &t.Lobe, syntax[uint8]{format: f.brain.Lobe, parse: f.brain.ParseLobe})
	required(f, "cells", &t.Cells, integer[uint16](0, 1<<16-1))
	things := noLobe
	if t.AboutThings {
		things = f.brain.Lobe(t.Things)
	}
	field(f, "things", &things, noLobe, verbatim(func(name string) (err error) {
		if t.AboutThings = name != noLobe; t.AboutThings {
			t.Things, err = f.brain.ParseLobe(name)
		}
		return err
	}))
	cell := syntax[genome.Cell]{format: f.brain.Cell, parse: f.brain.ParseCell}
	required(f, "cues", &t.Cues, cell)
	required(f, "cue-count", &t.CueCount, integer[uint8](0, genome.MaxTractCues))
	f.level("bare", &t.Bare, 0)
	f.level("pairing", &t.Pairing, 0)
	required(f, "targets", &t.Targets, cell)
	required(f, "teacher", &t.Teacher, cell)
	field(f, "target-count", &t.TargetCount, 1, integer[uint8](1, genome.MaxTargets))

	rule := syntax[genome.Rule]{format: names.Rule, parse: func(text string) (genome.Rule, error) { return names.ParseRule(text, f.meanings) }}
	field(f, "susceptibility", &t.SusceptibilityRule, genome.Rule{}, rule)
	field(f, "susceptibility-relax", &t.SusceptibilityRelax, 0, rate)
	field(f, "reinforcement", &t.ReinforcementRule, genome.Rule{}, rule)
	field(f, "weakening", &t.WeakeningRule, genome.Rule{}, rule)
	field(f, "share", &t.ShareRule, genome.Rule{}, rule)
	f.level("learning-rate", &t.LearningRate, 0)
	f.level("overshadowing", &t.Overshadowing, 0)
	field(f, "lapse", &t.LapseRule, genome.Rule{}, rule)
	f.level("lapse-rate", &t.LapseRate, 0)
	field(f, "forget", &t.Forget, 255, rate)
}
