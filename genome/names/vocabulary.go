package names

import (
	"strings"

	"savannah/genome"
)

// drives are the game's sixteen, which number chemicals too. Name any more in Drives.
const drives = `pain need-for-pleasure hunger cold hot tired sleepy lonely crowded fear boredom anger
	sex-drive thirst itch drive-15`

// eachDrive lists the drives with a suffix.
func eachDrive(suffix string) string {
	return strings.Join(strings.Fields(drives), suffix+" ") + suffix
}

func kindNames() (words string) {
	for kind := range genome.Kind(genome.KindCount) {
		words += kind.String() + " "
	}
	return words
}

// The numbered sets.
var (
	Chemicals = newList("chemical", 256, "none "+drives+" "+eachDrive("-raiser")+" "+eachDrive("-reducer")+`
		reward punishment reinforcement conash decash1 reward-echo punishment-echo ageing
		starch glucose glycogen waste hexokinase co2 oestrogen testosterone gonadotrophin progesterone
		glycotoxin alcohol adrenaline decash2 amylase wear nausea savour emptiness foreboding hope
		@100 medicine-0 medicine-1 medicine-2 medicine-3 medicine-4 medicine-5 medicine-6
		@232 toxin-0 toxin-1 toxin-2 toxin-3
		@240 antibody-0 antibody-1 antibody-2 antibody-3 antibody-4 antibody-5 antibody-6 antibody-7
		antigen-0 antigen-1 antigen-2 antigen-3 antigen-4 antigen-5 antigen-6 antigen-7`)

	Drives = newList("drive", genome.DriveCount, drives)
	Verbs  = newList("verb", genome.VerbCount,
		"idle push pull stop approach flee get drop state-need rest west east eat drink look _ clean look-around pause wander run glance overlook")
	Objects = newList("object", genome.NounCount, `self hand button water cereal egg fruit drink vendor music
		animal fire shower toy big-toy weed incubator cover shade den prey hazard landmark predator
		@26 vehicle lift computer gadget cannon @36 creature grendel`)
	GeneralSenses = newList("sense", genome.GeneralSenseCount, generalSenses)
	// StimulusSenses is what a stimulus gene's sense byte can be; past the general senses it does nothing.
	StimulusSenses = newList("sense", 256, generalSenses+" @255 none")
	Events         = newList("event", genome.EventCount, `disappointed hand-pats creature-pats hand-slaps creature-slaps
		it-approaches it-retreats bumped comes-into-view unknown-word user-spoke creature-spoke idle
		pushed pulled stopped approaching retreated got dropped stated-need resting sleeping travelling
		ate drank hurt mated `+involuntary+" _ sickened nourished praised scolded")

	Kinds  = newList("kind", genome.KindCount, kindNames())
	Stages = newList("stage", int(genome.Dead)+1, "baby child adolescent youth adult old senile never")
	Sexes  = newList("sex", 3, "either male female")
	Ops    = newList("op", genome.OpCount, `end 0 1 64 255 chem0 chem1 chem2 chem3 state output threshold
		type0 type1 anded0 anded1 input conduct susceptibility stw ltw strength
		TRUE PLUS MINUS TIMES INCR DECR NOP0 NOP1 excite inhibit`)

	PerceptionLinks = newList("perception-link", 3, "none copied exclusive")
	Spreads         = newList("spread", 4, "flat middle low high")
	Migrations      = newList("migration", 3, "none one-dendrite whole-cell")
	Shapes          = newList("shape", genome.ShapeCount, "one spread gather same beside across behind opposite")
	Gatings         = newList("gating", 3, "always if unless")
	Roles           = newList("role", genome.RoleCount, "label sense action verb")

	Genera   = newList("genus", 4, "norn grendel ettin")
	Parts    = newList("part", 5, "head body legs arms tail")
	Channels = newList("colour", 3, "red green blue")
	Features = newList("feature", genome.FeatureCount, "size legs eyes teeth hide egg-size choosiness cereal-gut fruit-gut meat-gut")
)

const generalSenses = `patted slapped hit-wall near-wall in-vehicle
	user-spoke creature-spoke own-kind-spoke sound sight it-approaches it-retreats it-is-near it-is-active
	it-is-object it-is-creature it-is-sibling it-is-parent it-is-child it-is-opposite-sex`

const involuntary = "flinch lay sneeze cough shiver fall-asleep languish"

// Chemical is a chemical's name.
func Chemical(c genome.Chemical) string { return Chemicals.Name(int(c)) }

// Stage is a stage's name.
func Stage(s genome.Stage) string { return Stages.Name(int(s)) }

// Sex is a sex's name.
func Sex(s genome.Sex) string { return Sexes.Name(int(s)) }
