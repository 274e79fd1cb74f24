package text

import (
	"errors"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

func (f *keyWalker) lobe(l *genome.Lobe) {
	if l.Savannah {
		field(f, "name", &l.Name, "", verbatim(names.CheckName))
	}
	field(f, "x", &l.X, 0, integer[uint8](0, 63))
	field(f, "y", &l.Y, 0, integer[uint8](0, 63))
	required(f, "width", &l.Width, integer[uint8](1, 63))
	field(f, "height", &l.Height, 1, integer[uint8](1, 63))
	field(f, "perception", &l.PerceptionLink, 0, oneOf[uint8](names.PerceptionLinks))
	f.level("threshold", &l.Threshold, 0)
	f.rate("leak", &l.Leak)
	f.level("rest", &l.Rest, 0)
	f.level("gain", &l.Gain, 255)
	f.rule("state", &l.StateRule, l)
	f.boolean("winner-takes-all", &l.WinnerTakesAll)
	if l.Savannah {
		f.level("order", &l.Order, 0)
		f.boolean("whole-output", &l.WholeOutput)
	}
	for i, prefix := range [...]string{"type0.", "type1."} {
		f.prefix = prefix
		f.class(&l.Classes[i], l)
	}
	f.prefix = ""
}

func (f *keyWalker) class(d *genome.DendriteClass, l *genome.Lobe) {
	field(f, "source", &d.SourceLobe, 0, syntax[uint8]{format: f.brain.Lobe, parse: func(name string) (uint8, error) {
		if f.brain == nil {
			return 0, nil
		}
		return f.brain.ParseLobe(name)
	}})
	f.span("count", &d.MinCount, &d.MaxCount)
	field(f, "spread", &d.Spread, 0, oneOf[uint8](names.Spreads))
	field(f, "fanout", &d.Fanout, 0, integer[uint8](0, 8))
	f.span("ltw", &d.MinLTW, &d.MaxLTW)
	f.span("strength", &d.MinStrength, &d.MaxStrength)
	field(f, "migration", &d.Migration, 0, oneOf[uint8](names.Migrations))
	f.rule("susceptibility", &d.SusceptibilityRule, l)
	f.rate("susceptibility-relax", &d.SusceptibilityRelax)
	f.rule("reinforcement", &d.ReinforcementRule, l)
	f.rate("stw-relax", &d.STWRelax)
	f.level("ltw-period", &d.LTWPeriod, 0)
	f.rule("gain", &d.GainRule, l)
	f.level("gain-period", &d.GainPeriod, 0)
	f.rule("loss", &d.LossRule, l)
	f.level("loss-period", &d.LossPeriod, 0)
	if l.Savannah {
		f.boolean("cumulative", &d.Cumulative)
		f.rule("weakening", &d.WeakeningRule, l)
		f.level("forget-period", &d.ForgetPeriod, 0)
	}
}

func (f *keyWalker) rate(key string, code *uint8) { field(f, key, (*genome.Rate)(code), 0, rate) }

func (f *keyWalker) span(key string, least, greatest *uint8) {
	ends := [2]uint8{*least, *greatest}
	s := span
	s.bare = *least == *greatest
	field(f, key, &ends, [2]uint8{}, s)
	*least, *greatest = ends[0], ends[1]
}

func (f *keyWalker) rule(key string, r *genome.Rule, l *genome.Lobe) {
	field(f, key, r, genome.Rule{}, syntax[genome.Rule]{format: names.Rule, parse: func(text string) (genome.Rule, error) {
		rule, err := names.ParseRule(text, f.meanings)
		if err == nil && !l.Savannah && slices.Max(rule[:]) >= genome.OpExcite {
			err = errors.New("only a savannah lobe can read its links; open this gene with [[savannah-lobe]]")
		}
		return rule, err
	}})
}
