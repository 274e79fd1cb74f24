package creature

import (
	"cmp"
	"slices"
	"strings"
)

// verbPhrases says each verb as one who does it, and as one who will not.
var verbPhrases = map[Verb][2]string{
	Push: {"plays with", "play with"}, Pull: {"courts", "court"}, Stop: {"freezes", "freeze"},
	Approach: {"comes to", "come to"}, Flee: {"flees", "flee"}, Get: {"fetches", "fetch"}, Speak: {"speaks", "speak"},
	Rest: {"sleeps", "sleep"}, West: {"goes west", "go west"}, East: {"goes east", "go east"},
	Eat: {"eats", "eat"}, Drink: {"drinks", "drink"}, Look: {"looks at", "look at"},
	Clean: {"cleans itself", "clean itself"}, LookAround: {"looks around", "look around"}, Pause: {"rests", "rest"},
	Wander: {"wanders", "wander"}, Run: {"runs about", "run about"}, Glance: {"glances about", "glance about"},
}

// kinds says a thing in general, where its name alone will not do.
var kinds = map[Noun]string{
	Hand: "the hand", Egg: "eggs", Bystander: "animals", Toy: "toys", Den: "dens",
	Hazard: "hazards", Landmark: "landmarks", Predator: "predators", OtherCreature: "creatures",
}

func inGeneral(n Noun) string { return cmp.Or(kinds[n], n.String()) }

// say puts a lean under some cues into words.
func (s subject) say(lean float64, cues ...*cue) string {
	object, against := inGeneral(s.thing), 0
	if lean < 0 {
		against = 1
	}
	var verb string
	switch s.kind {
	case onAppetite:
		verb, object = [...]string{"relishes", "is disgusted by"}[against], cmp.Or(object, "food")
	case onAttention:
		verb, object = [...]string{"watches for", "ignores"}[against], inGeneral(s.noun)
	case onReward:
		verb = [...]string{"is pleased by", "is let down by"}[against]
		if object == "" && len(cues) > 0 && cues[0].kind == wordCue {
			object, cues = strings.Replace(cues[0].name, "“", "the word “", 1), cues[1:]
		}
		object = cmp.Or(object, "any word")
	default:
		if verb = [...]string{"", "will not "}[against] + verbPhrases[s.verb][against]; s.verb == Push && s.thing == OtherCreature {
			verb = [...]string{"mates with", "will not mate with"}[against]
		}
	}
	if i := slices.IndexFunc(cues, func(c *cue) bool { return c.kind == colourCue }); i >= 0 && object != "" && s.kind != onReward {
		object, cues = cues[i].name+" "+object, slices.Delete(slices.Clone(cues), i, i+1)
	}
	text := strings.TrimSpace(verb + " " + object)
	if len(cues) > 0 {
		text += " when " + s.clauses(cues, " and ")
	}
	return text
}

func (s subject) unless(cues []*cue) string {
	if len(cues) == 0 {
		return ""
	}
	return ", unless " + s.clauses(cues, " or ")
}

// clauses joins cues, and leaves out an opening that repeats: "it is red or blue or it hears its name".
func (s subject) clauses(cues []*cue, joint string) string {
	var clauses []string
	last := ""
	for _, c := range slices.SortedStableFunc(slices.Values(cues), func(a, b *cue) int { return cmp.Compare(a.kind, b.kind) }) {
		opening := "it is "
		switch {
		case c.kind == wordCue:
			opening = "it hears "
		case c.kind == colourCue && s.thing == Nothing && s.kind != onAppetite:
			opening = "it sees something "
		case c.kind == colourCue && kinds[s.thing] != "":
			opening = "they are "
		}
		if opening == last {
			clauses = append(clauses, c.name)
		} else {
			clauses, last = append(clauses, opening+c.name), opening
		}
	}
	return strings.Join(clauses, joint)
}
