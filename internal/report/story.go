package report

import (
	"fmt"
	"slices"
	"strings"

	"savannah/internal/wording"
	"savannah/population"
)

const entriesInStory = 3

// story is a few short paragraphs: where things stand, what the user put in, what happened, and what has come of it.
func (p *page) story(past *past) []string {
	course, untold := []string{p.overview()}, map[eventKind]bool{usersDoing: true, firstKill: true, crash: true, split: true, extinction: true}
	for _, e := range p.Timeline.Events {
		if untold[e.kind] {
			course, untold[e.kind] = append(course, fmt.Sprintf("On day %s, %s", wording.Number(e.Day), e.Text)), false
		}
	}
	now := slices.Concat([]string{descentSentence(past.stocks)}, p.speciesSentences())
	return paragraphs(slices.Concat([][]string{course}, p.stockParagraphs(), [][]string{now, p.mutationSentence()}))
}

func (p *page) trialStory() []string {
	opening := fmt.Sprintf("In %s, %s tried in lone lives.", wording.Count(p.Progress.Generations, "generation", "generations"),
		wording.Count(p.Progress.Births, "genome was", "genomes were"))
	if champion := p.Trial.Champion; champion != nil && champion.Mother == population.Nobody {
		opening += " None has yet beaten the founder in a show."
	} else if champion != nil {
		opening += fmt.Sprintf(" The best so far is %s, crowned in generation %s.", champion.Name, wording.Number(champion.Generation))
	}

	return paragraphs(slices.Concat([][]string{{opening}}, p.stockParagraphs(), [][]string{p.speciesSentences()}))
}

func paragraphs(groups [][]string) (all []string) {
	for _, sentences := range groups {
		if text := strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " "); text != "" {
			all = append(all, text)
		}
	}
	return all
}

func (p *page) overview() string {
	text := fmt.Sprintf("In %s there were %s and %s", wording.Count(p.Progress.Days, "day", "days"),
		wording.Count(p.Progress.Births, "birth", "births"), wording.Count(p.Progress.Deaths.Total(), "death", "deaths"))
	if p.Progress.Extinct {
		text += "." // its own sentence gives the cause
	} else {
		text += chiefly(p.Progress.Deaths)
	}
	if measure := p.Plan.Select.String(); measure != "" {
		text += fmt.Sprintf(" Parents were chosen for %q.", measure)
	}
	return text
}

// stockParagraphs has one for each of the first few stocks.
func (p *page) stockParagraphs() (all [][]string) {
	for _, e := range p.Stock[:min(len(p.Stock), entriesInStory)] {
		var sentences []string
		if summary := e.Watched.Summary(); summary != "" {
			sentences = append(sentences, fmt.Sprintf("Raised beside %s, %s %s.", e.Beside, e.subject, summary))
		}
		if notable := list(e.Body.Notable); notable != "" && e.Body.Granted {
			sentences = append(sentences, fmt.Sprintf("The genes of %s give %s.", e.Title, notable))
		} else if notable != "" {
			sentences = append(sentences, fmt.Sprintf("The genes of %s ask for %s, but only the plains build bodies from genes.", e.Title, notable))
		}
		all = append(all, sentences)
	}
	return all
}

func descentSentence(s *stocks) string {
	if len(s.all) < 2 {
		return ""
	}
	var shares []string
	for i, stock := range s.all {
		if share := s.shareNow(i); share >= 0 { // so somebody lives
			shares = append(shares, wholePercent(share)+" from "+stock.Name)
		}
	}
	if shares == nil {
		return ""
	}
	return "The living descend " + list(shares) + "."
}

func (p *page) speciesSentences() (all []string) {
	if p.Species.Living > 1 {
		all = append(all, fmt.Sprintf("There are now %s species.", wording.Number(p.Species.Living)))
	}
	for i, e := range p.Guide[:min(len(p.Guide), entriesInStory)] {
		if e.gone {
			break
		}
		var facts []string
		if d := e.Diet(); d != nil {
			facts = append(facts, "live "+d.String())
		}
		if e.Body.Granted && e.Body.Notable != nil {
			facts = append(facts, "have "+list(e.Body.Notable))
		}
		they := e.subject
		if facts != nil {
			all, they = append(all, sentence(e.subject)+" "+strings.Join(facts, ", and ")+"."), "they"
		}
		if summary := e.Watched.Summary(); summary != "" {
			all = append(all, fmt.Sprintf("Raised beside %s, %s %s.", e.Beside, they, summary))
		} else if e.Watched.Lives > 0 && i == 0 {
			all = append(all, fmt.Sprintf("Raised beside %s, %s show no clear difference.", e.Beside, they))
		}
	}
	return all
}

func (p *page) mutationSentence() []string {
	for _, row := range p.Sweeps.Rows {
		if row.First.Origin == population.Hatched && row.Undone != nil && row.Undone.Summary() != "" {
			return []string{fmt.Sprintf("One mutation that matters came with %s on day %s: those that have it %s.",
				row.First.Name, wording.Number(row.Arose), row.Undone.Summary())}
		}
	}
	return nil
}
