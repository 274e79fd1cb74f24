package wild

import (
	"errors"
	"fmt"

	"savannah/genome"
	"savannah/population"
)

// Care does what a keeper asks, and enters it in the journal.
func (w *Run) Care(care population.Care) error {
	err := w.care(care)
	if err == nil {
		w.recordInput(population.Input{Care: &care})
	}
	return err
}

func (w *Run) care(care population.Care) error {
	switch care.Kind {
	case population.Favour, population.Unfavour, population.KeepGenome, population.DropGenome:
		return nil
	case population.TakeEgg:
		if e := w.nursery[care.Egg]; e == nil || !e.Laid {
			return errors.New("that egg is not on the map")
		}
		w.world.Remove(care.Egg)
		delete(w.nursery, care.Egg)
		return nil
	}
	m := w.Member(care.Creature)
	if m == nil {
		return fmt.Errorf("creature %d is not alive", care.Creature)
	}
	switch care.Kind {
	case population.Pair:
		return w.pair(m, w.Member(care.Mate))
	case population.StopBreeding, population.LetBreed:
		return w.world.SetCelibate(m.Body, care.Kind == population.StopBreeding)
	case population.Treat:
		return w.world.Treat(m.Body, care.Remedy)
	case population.Inject:
		m.Creature.Chemistry().Add(genome.Dose{Chemical: care.Chemical, Amount: care.Amount})
		m.ageless = nil // it may hold that chemical's old level
	case population.SendAway:
		w.sendAway(m)
	default:
		return fmt.Errorf("there is no care of the kind %q", care.Kind)
	}
	return nil
}

func (w *Run) pair(mother, father *Member) error {
	if father == nil {
		return errors.New("its mate is not alive")
	}
	if mother.Sex == genome.Male {
		mother, father = father, mother
	}
	egg, err := w.world.Pair(mother.Body, father.Body)
	if err == nil {
		w.nursery[egg.ID] = newEmbryo(egg.ID, egg.Sex, mother, father)
	}
	return err
}

func (w *Run) sendAway(m *Member) {
	body, _ := w.world.Body(m.Body)
	delete(w.nursery, body.Pregnancy.ID)
	w.world.Remove(m.Body)
	w.remove(m)
	w.records.Deaths = append(w.records.Deaths, population.Death{
		ID: m.ID, Step: w.now(), Cause: population.SentAway, Stage: min(m.Creature.Stage(), genome.Dead-1), Offspring: m.Offspring,
	})
}
