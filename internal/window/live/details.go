package live

import (
	"cmp"
	"fmt"
	"math"

	"savannah/creature"
	"savannah/genome/names"
	"savannah/internal/window/view"
	"savannah/world"
)

func (g *game) details() *view.CreatureDetails {
	w := &g.watch
	body, alive := g.world.Body(w.body)
	if !alive {
		return nil
	}
	in := &view.CreatureDetails{
		ID: view.ID{Kind: view.Creature, Number: w.body}, Doing: g.doing(&body), Credit: w.credit,
		Body: readings(&body, g.world.Settings().Valley.Enabled), Senses: body.Senses, SensedAt: body.From, Map: mapOf(&body),
		Drives: w.drives.nonEmpty(), Chemicals: w.chemicals.nonEmpty(), Systems: w.systems.nonEmpty(), Injected: w.injected.nonEmpty(),
	}
	m := g.wild.Inhabitant(w.body)
	if m == nil {
		in.Summary = fmt.Sprintf("hand-built mind · %.1f days", days(body.Age))
		in.Choices = systemChoices(body.Chosen, w.activations)
		in.Habits.Note = "A hand-built mind has no concepts, so pets, slaps and words teach it nothing."
		return in
	}
	c := m.Creature
	in.Summary = fmt.Sprintf("%s %s · %.1f days · gen. %d", names.Stage(c.Stage()), names.Sex(c.Sex()), days(body.Age), m.Generation)
	feelings := c.Feelings()
	in.Feeling, in.Mood = feelings.Emotion.String(), math.Tanh(float64(feelings.Mood)/96)
	if deed := c.Deed(); deed.Noun != creature.Nothing && body.Action < world.Clean && !body.Held {
		in.Doing += ", to " + deed.String()
	}
	why := c.Why()
	in.Choices = []view.Choice{choiceOf(why.Winner), choiceOf(why.RunnerUp)}
	w.learned.refresh(c, g.pacer.pace == 0)
	in.Upset, in.Habits = why.Upset, w.learned.habits
	in.Brain = w.brainOf(c)
	for _, entry := range c.Vocabulary() {
		in.Words = append(in.Words, view.Word{Text: entry.Word, Meaning: entry.Meaning, Known: entry.Known()})
	}
	return in
}

func (g *game) doing(body *world.Body) string {
	if body.Held {
		return "being carried"
	}
	if g.eatsMushroom(body) {
		return "eating mushrooms"
	}
	kind, _, _ := body.Action.Split()
	return cmp.Or(actionLooks[kind].words, kind.String())
}

func readings(body *world.Body, inValley bool) []view.Reading {
	all := []view.Reading{{Name: "health", Level: body.Health.Float()}}
	for i, name := range []string{"fat", "carbs", "protein", "water"} {
		all = append(all, view.Reading{Name: name, Level: body.Stores[i].Float()})
	}
	all = append(all, view.Reading{Name: "warmth", Level: body.Temperature.Float()}, view.Reading{Name: "cleanliness", Level: body.Cleanliness.Float()})
	if inValley {
		all = append(all[:1], view.Reading{Name: "energy", Level: 1 - body.Fatigue.Float()}, view.Reading{Name: "glucose", Level: body.Stores[1].Float()},
			view.Reading{Name: "moisture", Level: body.Stores[3].Float()}, view.Reading{Name: "warmth", Level: body.Temperature.Float()})
	}
	if body.Pregnancy.ID != 0 {
		all = append(all, view.Reading{Name: "her egg", Level: body.Pregnancy.Provision.Float()})
	}
	return all
}

func mapOf(body *world.Body) view.Map {
	self, home := body.Map.Self, body.Map.Home
	own := view.Map{X: self.X.Float(), Y: self.Y.Float(), Deviation: math.Sqrt(self.Variance.Float())}
	for _, m := range body.Map.Memories {
		own.Memories = append(own.Memories, view.Memory{Kind: m.Terrain.String(), X: m.Place.X.Float(), Y: m.Place.Y.Float(), Strength: m.Strength(body.Age).Float()})
	}
	own.Memories = append(own.Memories, view.Memory{Kind: world.DenSite.String(), X: float64(home.X), Y: float64(home.Y), Strength: 1})
	return own
}
