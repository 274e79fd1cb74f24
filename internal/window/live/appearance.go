package live

import (
	"savannah/creature"
	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/world"
)

// actionLooks says how each kind of action looks, and what it is called.
var actionLooks = map[world.Action]struct {
	act   art.Act
	words string
	food  string
}{
	world.Move: {act: art.Walking, words: "walking"}, world.MoveFast: {act: art.Running, words: "running"},
	world.Look: {act: art.Peering, words: "looking"}, world.LookAround: {act: art.Scanning, words: "looking around"},
	world.EatCereal: {art.Eating, "eating cereal", "cereal"}, world.EatFruit: {art.Eating, "eating fruit", "fruit"},
	world.Clean: {act: art.Grooming, words: "cleaning itself"}, world.Pounce: {act: art.Pouncing, words: "pouncing"},
	world.Drink: {act: art.Drinking, words: "drinking"}, world.Rest: {act: art.Sitting, words: "resting"},
	world.Freeze: {act: art.Crouching, words: "keeping still"}, world.Sleep: {act: art.Sleeping, words: "sleeping"},
	world.Court: {act: art.Dancing, words: "courting"}, world.Mate: {act: art.Dancing, words: "mating"},
	world.Play: {act: art.Playing, words: "playing"},
}

func (g *game) creatureActor(body *world.Body) view.Actor {
	kind, direction, directed := body.Action.Split()
	actor := view.Actor{
		ID: view.ID{Kind: view.Creature, Number: body.ID}, Square: body.At, Held: body.Held, Speech: spoken(body.Said),
		Name: g.nameOf(body.ID), Act: actionLooks[kind].act, Laden: body.Laden,
	}
	if body.Felt[world.Ate-world.SinceScan] > 0 {
		actor.Food, actor.Colour = actionLooks[kind].food, body.Senses.ColourHere(world.Fruit)
		if kind == world.EatCereal {
			actor.Colour = body.Senses.ColourHere(world.Cereal)
		}
	}
	if g.eatsMushroom(body) {
		actor.Food = "mushroom"
	}
	if directed {
		actor.Gaze = world.Point{}.Step(direction).X
	}
	var feelings creature.Feelings
	if m := g.wild.Inhabitant(body.ID); m != nil {
		actor.Figure = art.FigureAt(g.cache.looksOf(body.ID, m.Genome, m.Sex), m.Sex, m.Creature.Stage())
		feelings, actor.Member = m.Creature.Feelings(), g.memberOf(m, body)
	} else {
		actor.Figure = art.InventedFigure(int(body.ID), g.world.BodyColour(body.ID))
	}
	// Size and wear are the world's accounts, which no gene can cheat.
	actor.Figure.Growth = min(max((body.Size.Float()-.25)/.75, 0), 1)
	actor.Figure.Age = max(actor.Figure.Age, art.Ramp(.05, .7, body.Wear.Float()))
	actor.Face = faceOf(feelings, actor.Act)
	return actor
}

func (g *game) eatsMushroom(body *world.Body) bool {
	return body.Action == world.EatCereal && g.world.Settings().Valley.Enabled && g.world.Landform(body.At) != world.Plain
}

var faces = map[creature.Emotion]art.Face{
	creature.Joy: art.Happy, creature.Distress: art.Pained, creature.Fear: art.Afraid, creature.Anger: art.Angry,
	creature.Love: art.Loving, creature.Drowsiness: art.Weary, creature.Longing: art.Sad,
}

// faceOf shows a quick emotion if there is one, and otherwise the slow mood.
func faceOf(f creature.Feelings, act art.Act) art.Face {
	const markedMood, strongly = 24, 104
	// Wild creatures are a little hungry all day long, which is no reason to look wretched.
	if f.Emotion == creature.Longing && f.Strength < strongly {
		f.Emotion = creature.Calm
	}
	switch {
	case f.Emotion == creature.Joy && f.Strength > strongly:
		return art.Delighted
	case act == art.Sleeping && f.Emotion != creature.Distress:
		return art.Dozing
	case act == art.Eating && f.Emotion != creature.Distress:
		return art.Chewing
	case f.Emotion != creature.Calm:
		return faces[f.Emotion]
	case f.Mood > markedMood:
		return art.Happy
	case f.Mood < -markedMood:
		return art.Sad
	case act == art.Peering || act == art.Scanning:
		return art.Curious
	}
	return art.Calm
}
