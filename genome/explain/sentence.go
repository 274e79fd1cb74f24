package explain

import (
	"fmt"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// sentence is what a gene does, split so that a change can say "now" between the halves.
type sentence struct{ subject, predicate string }

func (s sentence) String() string { return s.subject + " " + s.predicate }

// Gene says in one line what a gene does, and to whom and when unless that is
// everyone from hatching.
func Gene(brain *names.Brain, gene genome.Gene) string {
	text := sentenceFor(brain, gene).String()
	if when := When(gene.Header()); when != "" {
		text += " (" + when + ")"
	}
	return text
}

// When says which sex has a gene and from what stage; nothing for both from hatching.
func When(h genome.Header) string {
	var conditions []string
	if h.Sex != 0 {
		conditions = append(conditions, names.Sex(h.Sex)+"s")
	}
	switch {
	case h.Kind.IgnoresStage(), h.Stage == genome.Baby:
	case h.Stage == genome.Dead, h.Kind.GrowsAtHatching():
		return "never switched on"
	default:
		conditions = append(conditions, "from "+names.Stage(h.Stage))
	}
	return strings.Join(conditions, ", ")
}

func sentenceFor(brain *names.Brain, gene genome.Gene) sentence {
	value := gene.Value()
	brain.Layout().Fit(value)
	switch v := value.(type) {
	case *genome.Lobe:
		return sentence{lobeSubject(brain, gene), fmt.Sprintf("has %d×%d cells", v.Width, v.Height)}
	case *genome.Link:
		return linkSentence(brain, v)
	case *genome.Tract:
		return tractSentence(brain, v)
	case *genome.Binding:
		return bindingSentence(brain, v)
	case *genome.Receptor:
		return receptorSentence(brain, v)
	case *genome.Emitter:
		return emitterSentence(brain, v)
	case *genome.Reaction:
		return reactionSentence(v)
	case *genome.HalfLives:
		return sentence{"every chemical", "has its half-life set"}
	case *genome.Concentration:
		return sentence{names.Chemical(v.Chemical), fmt.Sprintf("starts at %d", v.Amount)}
	case *genome.Stimulus:
		return stimulusSentence(brain, v)
	case *genome.Instinct:
		return instinctSentence(brain, v)
	case *genome.Genus:
		return sentence{"the creature", "is of the genus " + names.Genera.Name(int(v.Genus))}
	case *genome.Appearance:
		return sentence{"the look of the " + names.Parts.Name(int(v.Part)), fmt.Sprintf("is variant %d", v.Variant)}
	case *genome.Pigment:
		return sentence{"the coat", fmt.Sprintf("has a vote for %d of %s", v.Amount, names.Channels.Name(int(v.Channel)))}
	case *genome.Trait:
		return sentence{"the body's " + names.Features.Name(int(v.Feature)), fmt.Sprintf("is shifted by %+d", v.Shift)}
	case *genome.Pose:
		return sentence{fmt.Sprintf("pose %d", v.Number), "is " + strconv.QuoteToASCII(string(v.Joints[:]))}
	case *genome.Gait:
		poses, _, _ := strings.Cut(string(v.Poses[:]), "\x00")
		return sentence{fmt.Sprintf("gait %d", v.Number), fmt.Sprintf("cycles through poses %d", []byte(poses))}
	}
	return sentence{"the " + gene.Header().Kind.String(), fmt.Sprintf("is %+v", value)}
}
