package art

import (
	"cmp"

	"savannah/genome"
)

// worldNames gives the thing that is pictured for each of a creature's nouns that the world calls otherwise.
var worldNames = map[string]string{"predator": "ground-predator", "animal": "bystander"}

// verbActs act out the verbs, and needFaces make the face of each need.
var (
	verbActs = map[string]Act{
		"play": Playing, "court": Dancing, "stop": Crouching, "approach": Walking, "flee": Running,
		"rest": Sleeping, "eat": Eating, "drink": Drinking, "look": Peering,
	}
	needFaces = map[string]Face{
		"creature": Calm, "hurt": Pained, "glum": Sad, "hungry": Sad, "lonely": Sad, "tired": Weary, "sleepy": Dozing,
		"bored": Weary, "scared": Afraid, "angry": Angry, "friendly": Loving,
	}
)

// Thumbnail stamps a small picture of a named thing, one unit across and centred,
// and reports whether there is one.
func Thumbnail(b Brush, name string) bool {
	name = cmp.Or(worldNames[name], name)
	instance, model := Instance{Amount: .8, Variant: 3}, FigureAt(genome.Looks{Colour: [3]uint8{128, 128, 128}}, genome.Female, genome.Adult)
	act, mimed := verbActs[name]
	face, felt := needFaces[name]
	switch scenery, animal, item := Sceneries[name], Animals[name], Items[name]; {
	case name == "water":
		b.Tint(Sky).Stamp(Icons.Drop)
	case name == "hand":
		b.Scale(.8).Stamp(Hands.Open)
	case name == "egg":
		Egg(b.Move(0, .42).Scale(2.4), Rose, Instance{})
	case mimed:
		model.Draw(b.Move(0, .52).Scale(.9), act.Pose(.1), Calm, false)
	case felt:
		model.DrawHead(b.Move(0, .14).Scale(1.15), face)
	case name == "air-predator":
		flyEagle(b.Move(0, .06), 0)
	case name == "prey":
		animal(b.Move(.05, .2).Scale(2.2), Gait{})
	case item != nil:
		item(b.Move(0, .42).Scale(2.6), Instance{})
	case animal != nil:
		animal(b.Move(0, .36).Scale(.8), Gait{})
	case scenery != nil && scenery.Canopy:
		scenery.Upright(b.Move(0, .45).Scale(.55), instance)
	case scenery != nil && scenery.Upright != nil:
		scenery.Upright(b.Move(0, .25).Scale(.85), instance)
	case scenery != nil:
		scenery.Floor[0](b, instance)
	default:
		return false
	}
	return true
}
