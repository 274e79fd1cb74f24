package selection

import (
	"context"
	"errors"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/training"
	"savannah/population/training/exam"
)

// classOf raises a genome afresh, so that a measure is of what can be inherited. Every
// genome meets the same stagings, which leaves less to luck when they are compared.
func classOf(g *genome.Genome, sex genome.Sex) training.Class {
	return training.Class{Make: training.Adults(g, sex), Creatures: 4, Seed: 1}
}

// tameness is the share of opportunities in which a creature comes to the hand,
// averaged between one that was never touched and one petted for it once.
func tameness(ctx context.Context, g *genome.Genome, sex genome.Sex) (float64, error) {
	const opportunities = 25
	coming := training.Deed{Verb: training.Approach, Thing: creature.Hand}.When()
	shares, err := classOf(g, sex).Effect(ctx, training.Pet.Of(coming), 1, opportunities)
	if errors.Is(err, training.ErrDiedInClass) {
		err = nil
	}
	return (shares.Trained + shares.Control) / 2, err
}

func itemsPassed(ctx context.Context, g *genome.Genome, sex genome.Sex) (passed float64, err error) {
	card, err := exam.Sit(ctx, classOf(g, sex))
	for _, item := range card {
		if item.Passed {
			passed++
		}
	}
	return passed, err
}
