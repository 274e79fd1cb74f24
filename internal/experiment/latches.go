package experiment

import (
	"errors"
	"math/rand/v2"

	"savannah/baseline/bryson"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// The hand interrupts one mouthful in so many, and moves the animal up to so many squares.
const interruptionOdds, farthestCarry = 4, 5

func latches(lab *laboratory) error {
	for _, name := range []string{"garden", "valley"} {
		settings, err := world.Named(name)
		if err != nil {
			return err
		}
		settings.Resources.Mates = 0 // so that all spare time goes to one goal
		if err := compareLatches(lab, settings, name+", whole plan", bryson.New); err != nil {
			return err
		}
		if err := compareLatches(lab, settings, name+", no top-ups", bryson.NewWithoutTopUps); err != nil {
			return err
		}
	}
	return nil
}

func compareLatches(lab *laboratory, settings world.Settings, setting string, newPlan func(uint64, bryson.Latch) world.Mind) (err error) {
	const none, strict, flexible = bryson.NoLatch, bryson.StrictLatch, bryson.FlexibleLatch
	table := Table{Title: "Per cent of time spare: " + setting, Varied: "meals", Conditions: []string{"undisturbed", "interrupted"}, decimals: 1}
	var spare [none + 1][2][]float64
	for _, latch := range []bryson.Latch{none, strict, flexible} {
		for i := range spare[latch] {
			spare[latch][i], err = measureEachSeed(lab, func(seed uint64) (float64, error) { return spareTime(settings, newPlan(seed, latch), i == 1, seed) })
			if err != nil {
				return err
			}
		}
		table.add(latch.String(), spare[latch][:]...)
	}
	lab.Tables = append(lab.Tables, table)
	between := func(a, b bryson.Latch, condition int) contrast {
		return contrast{a.String() + " less " + b.String(), spare[a][condition], spare[b][condition]}
	}
	for i, condition := range table.Conditions {
		lab.judge("Either latch leaves more time than none ("+setting+", "+condition+").", 1, between(strict, none, i), between(flexible, none, i))
	}
	lab.judge("The flexible latch beats the strict ("+setting+", interrupted).", 1, between(flexible, strict, 1))
	return nil
}

// spareTime is the percentage of one life that posh gives to its lowest priority.
func spareTime(settings world.Settings, posh world.Mind, interrupted bool, seed uint64) (float64, error) {
	mind := &recordingMind{Mind: posh.(mechanism.Mind)}
	w, id, err := world.NewLone(settings, seed, mind)
	rng, spare := rand.New(rand.NewPCG(seed, 0)), 0
	for err == nil {
		life, over := world.Ended(w.Step())
		if lowest := mind.activations[len(mind.activations)-1]; lowest.Chosen {
			spare++
		}
		if over {
			return 100 * float64(spare) / float64(life.Steps), nil
		}
		feeding := mind.action == world.Drink || mind.action == world.EatFruit || mind.action == world.EatCereal
		if interrupted && feeding && rng.IntN(interruptionOdds) == 0 {
			err = carryOff(w, id, rng)
		}
	}
	return 0, err
}

// carryOff has the hand set a body down on open ground nearby, if it finds any.
func carryOff(w *world.World, id world.ID, rng *rand.Rand) error {
	const tries = 50
	body, _ := w.Body(id)
	for range tries {
		to := world.Point{X: body.At.X + rng.IntN(2*farthestCarry+1) - farthestCarry, Y: body.At.Y + rng.IntN(2*farthestCarry+1) - farthestCarry}
		if square, _ := w.Square(to); square.Terrain == world.Grass {
			return errors.Join(w.Apply(world.Gesture{Kind: world.HandPickUp, Target: id}), w.Apply(world.Gesture{Kind: world.HandLeave, At: to}))
		}
	}
	return nil
}
