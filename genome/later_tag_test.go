package genome

import (
	"reflect"
	"slices"
	"testing"
)

// Tail is the value of a kind of gene that only the made-up tag has.
type Tail struct{ Length uint8 }

func (t *Tail) layout(c *codec) { c.byte(&t.Length) }

// Rows is the table of meanings.
func Rows() []*Meanings { return tags }

// AddLaterTag adds, until the test ends, a made-up tag with more of everything than the newest.
func AddLaterTag(t *testing.T) *Meanings {
	realTags, realKinds := tags, kinds
	t.Cleanup(func() { tags, kinds = realTags, realKinds })
	last := tags[len(tags)-1]
	more := func(sites Sites) Sites {
		body := append(slices.Clone(sites.Body), 4)
		body[ReproductiveTissue] += 2
		body[DriveTissue] += 2
		return Sites{sites.Lobe + 3, body}
	}
	row := &Meanings{
		Tag: "sav9", Kinds: last.Kinds + 1, Bodies: map[Kind]int{},
		Drives: last.Drives + 2, Verbs: last.Verbs + 3, Nouns: last.Nouns + 5, GeneralSenses: last.GeneralSenses + 7,
		Events: last.Events + 5, Ops: last.Ops + 3, Shapes: last.Shapes + 2, Roles: last.Roles, Wills: last.Wills,
		ChosenVerbs: last.ChosenVerbs, SeenNouns: last.SeenNouns,
		Receptors: more(last.Receptors), Emitters: more(last.Emitters),
		Senses:      slices.Concat(last.Senses, rings("redness")),
		InnerSenses: slices.Concat(last.InnerSenses, []string{"last-bite"}),
		Actions:     slices.Concat(last.Actions, []string{"bite"}),
	}
	for _, kind := range []Kind{KindReceptor, KindStimulus, KindSavannahLobe, KindLink, KindBinding} {
		row.Bodies[kind] = last.Size(kind) + 2
	}
	kinds = append(slices.Clip(kinds), kindInfo{"tail", kinds[len(kinds)-1].geneType + 1, 0, 1, reflect.TypeFor[Tail]()})
	tags = append(slices.Clip(tags), row)
	return row
}
