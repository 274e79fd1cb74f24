package text

import (
	"fmt"
	"slices"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// mainKeys are what a bare string in a list of genes sets.
var mainKeys = map[genome.Kind]string{
	genome.KindLink: "link", genome.KindBinding: "binding", genome.KindReaction: "equation", genome.KindConcentration: "level",
	genome.KindTrait: "feature",
}

// defaultFlags keeps breeding from losing or doubling what a creature has only one of.
func defaultFlags(kind genome.Kind) genome.Flags {
	switch kind {
	case genome.KindGenus, genome.KindBinding:
		return 0
	case genome.KindLobe, genome.KindSavannahLobe, genome.KindTract, genome.KindTrait, genome.KindHalfLives:
		return genome.Mutable
	}
	return genome.AllFlags
}

// timing walks the header's keys that a list of genes usually shares.
func (f *keyWalker) timing(h *genome.Header) {
	field(f, "stage", &h.Stage, genome.Baby, oneOf[genome.Stage](names.Stages))
	field(f, "sex", &h.Sex, 0, oneOf[genome.Sex](names.Sexes))
	field(f, "flags", &h.Flags, defaultFlags(h.Kind), flags)
}

func (f *keyWalker) level(key string, v *uint8, byDefault uint8) { field(f, key, v, byDefault, level) }

func (f *keyWalker) boolean(key string, v *bool) { field(f, key, v, false, boolean) }

func (f *keyWalker) locus(v *genome.Locus, loci *names.Loci) {
	required(f, "locus", v, syntax[genome.Locus]{
		format: func(l genome.Locus) string { return f.brain.Locus(loci, l) },
		parse:  func(text string) (genome.Locus, error) { return f.brain.ParseLocus(loci, text) },
	})
}

// value walks the keys of a gene's body.
func (f *keyWalker) value(v genome.Value) {
	switch v := v.(type) {
	case *genome.Lobe:
		f.lobe(v)
	case *genome.Tract:
		f.tract(v)
	case *genome.Link:
		required(f, "link", v, syntax[genome.Link]{format: f.brain.Link, parse: f.brain.ParseLink})
	case *genome.Binding:
		required(f, "binding", v, syntax[genome.Binding]{format: f.brain.Binding, parse: func(text string) (genome.Binding, error) {
			return f.brain.ParseBinding(text, f.nextCell)
		}})
	case *genome.Receptor:
		required(f, "chemical", &v.Chemical, chemical)
		f.locus(&v.Locus, names.ReceptorLoci)
		f.level("threshold", &v.Threshold, 0)
		f.level("nominal", &v.Nominal, 0)
		f.level("gain", &v.Gain, 255)
		f.boolean("subtract", &v.Subtract)
		f.boolean("digital", &v.Digital)
	case *genome.Emitter:
		f.locus(&v.Locus, names.EmitterLoci)
		required(f, "chemical", &v.Chemical, chemical)
		f.level("threshold", &v.Threshold, 0)
		field(f, "period", &v.Period, 1, integer[uint8](1, 255))
		f.level("gain", &v.Gain, 255)
		f.boolean("clear", &v.Clear)
		f.boolean("digital", &v.Digital)
		f.boolean("invert", &v.Invert)
	case *genome.Reaction:
		required(f, "equation", v, equation)
		field(f, "rate", &v.Rate, 0, rate)
	case *genome.HalfLives:
		f.halfLives(v)
	case *genome.Concentration:
		dose := []genome.Dose{genome.Dose(*v)}
		f.doses("level", dose)
		*v = genome.Concentration(dose[0])
	case *genome.Stimulus:
		f.stimulus(v)
	case *genome.Instinct:
		field(f, "cells", &v.Cells, [3]genome.Cell{}, syntax[[3]genome.Cell]{format: f.formatCells, parse: f.parseCells})
		required(f, "verb", &v.Verb, oneOf[uint8](names.Verbs.First(f.meanings.Verbs)))
		dose := []genome.Dose{v.Dose}
		f.doses("dose", dose)
		v.Dose = dose[0]
	default:
		f.looks(v)
	}
}

func (f *keyWalker) halfLives(h *genome.HalfLives) {
	var votes [256]int
	for _, r := range h {
		votes[r]++
	}
	others := genome.Rate(slices.Index(votes[:], slices.Max(votes[:])))
	field(f, othersKey, &others, 255, rate)
	for c := range h {
		field(f, names.Chemicals.Name(c), &h[c], others, rate)
	}
}

func (f *keyWalker) stimulus(s *genome.Stimulus) {
	required(f, "event", &s.Event, oneOf[uint8](names.Events.First(f.meanings.Events)))
	f.doses("doses", s.Doses[:])
	f.level("significance", &s.Significance, 0)
	field(f, "sense", &s.SenseCell, 255, oneOf[uint8](names.StimulusSenses))
	f.level("intensity", &s.Intensity, 0)
	f.boolean("scaled-by-size", &s.ScaledBySize)
	f.boolean("offset-by-size", &s.OffsetBySize)
	f.boolean("felt-asleep", &s.FeltAsleep)
}

const noCell = "none"

func (f *keyWalker) formatCells(cells [3]genome.Cell) string {
	words := make([]string, len(cells))
	last := 0
	for i, cell := range cells {
		if words[i] = noCell; cell != (genome.Cell{}) {
			words[i], last = f.brain.Cell(cell), i
		}
	}
	return strings.Join(words[:last+1], " + ")
}

func (f *keyWalker) parseCells(text string) (cells [3]genome.Cell, err error) {
	words := strings.SplitN(text, "+", len(cells)+1)
	if len(words) > len(cells) {
		return cells, fmt.Errorf("an instinct has at most %d cells; remove one", len(cells))
	}
	for i, word := range words {
		if word = strings.TrimSpace(word); word == noCell {
			continue
		}
		if cells[i], err = f.brain.ParseCell(word); err != nil {
			return cells, err
		}
		if c := cells[i]; c.Lobe == genome.PerceptionLobe || c.Lobe >= genome.InstinctLobes || c.Index > 255 {
			return cells, fmt.Errorf("an instinct cannot reach %s; use one of the first 256 cells of lobes 1 to %d", word, genome.InstinctLobes-1)
		}
	}
	return cells, nil
}
