package live

import (
	"fmt"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/window/view"
	"savannah/population/wild"
	"savannah/world"
)

// diary follows a newsworthy creature, to tell what changes and how its life ends.
type diary struct {
	drives traces
	deeds  []string
	stage  genome.Stage
	words  map[string]bool
	warned map[string]world.Time
}

const (
	// diaryGap is the steps between samples, so that a trace spans two minutes at the usual pace.
	diaryGap  = 2
	lookGap   = 16 // between looks at its words and its health
	lastDeeds = 8
	// warningGap keeps a creature that hovers at the edge of hunger from nagging.
	warningGap = 2 * world.DaySteps
)

// openDiaries comes before a step, so that a word that is learned in the first is news.
func (g *game) openDiaries() {
	for _, m := range g.before {
		if !g.newsworthy(m) {
			delete(g.diaries, m.ID)
		} else if g.diaries[m.ID] == nil {
			g.diaries[m.ID] = &diary{stage: m.Creature.Stage(), words: map[string]bool{}, warned: map[string]world.Time{}}
			g.diaries[m.ID].newWords(m.Creature)
		}
	}
}

func (g *game) keepDiaries() {
	now := g.world.Now()
	if now%diaryGap != 0 {
		return
	}
	for _, m := range g.wild.Members() {
		d := g.diaries[m.ID]
		if d == nil {
			continue
		}
		d.sample(m.Creature)
		if now%lookGap == 0 {
			g.noteChanges(m, d)
			g.warn(m, d)
		}
	}
}

func (d *diary) sample(c *creature.Creature) {
	for i, level := range c.Drives() {
		d.drives.add(i, names.Drives.Name(i), level)
	}
	if deed := c.Deed(); deed.Verb != creature.Idle && (len(d.deeds) == 0 || d.deeds[len(d.deeds)-1] != deed.String()) {
		d.deeds = append(d.deeds[max(len(d.deeds)+1-lastDeeds, 0):], deed.String())
	}
}

func (d *diary) newWords(c *creature.Creature) (learned []creature.LearnedWord) {
	for _, word := range c.Vocabulary() {
		if word.Known() && !d.words[word.Word] {
			d.words[word.Word], learned = true, append(learned, word)
		}
	}
	return learned
}

func (g *game) noteChanges(m *wild.Member, d *diary) {
	knew := len(d.words)
	for i, word := range d.newWords(m.Creature) {
		switch count := knew + i + 1; {
		case count == 1:
			g.tellOfFavourite(m, g.log(view.Spoke, fmt.Sprintf("%s has learned a first word: “%s”.", m.Name, word.Word), m.ID))
		case word.Word != word.Meaning:
			g.tellOfFavourite(m, g.log(view.Spoke, fmt.Sprintf("%s has learned that “%s” means %s.", m.Name, word.Word, word.Meaning), m.ID))
		case count%10 == 0:
			g.log(view.Spoke, fmt.Sprintf("%s knows %d words.", m.Name, count), m.ID)
		}
	}
	if stage := m.Creature.Stage(); stage != d.stage {
		if d.stage = stage; slices.Contains([]genome.Stage{genome.Adult, genome.Old}, stage) {
			g.tellOfFavourite(m, g.log(view.Grew, m.Name+map[bool]string{true: " has grown up.", false: " has grown old."}[stage == genome.Adult], m.ID))
		}
	}
}

func (g *game) tellOfFavourite(m *wild.Member, text string) {
	if g.album.favourite(m.ID) {
		g.notify("%s", text)
	}
}

func (g *game) warn(m *wild.Member, d *diary) {
	if !g.album.favourite(m.ID) {
		return
	}
	body, _ := g.world.Body(m.Body)
	// Old age is told once, as it comes.
	if warning := warningOf(&body, m.Creature.Stage()); warning != "" && warning != "old" && g.world.Now() >= d.warned[warning] {
		d.warned[warning] = g.world.Now() + warningGap
		g.notices = append(g.notices, Notice{Text: fmt.Sprintf("%s is %s. The Care tab can help.", m.Name, warning), Failure: true, About: m.ID})
	}
}

// warningOf names the worst that ails a body, or nothing.
func warningOf(body *world.Body, stage genome.Stage) string {
	const low, poorly = .18 * world.One, .6 * world.One
	switch {
	case body.Stores[3] < low:
		return "thirsty"
	case slices.Min(body.Stores[:3]) < low:
		return "hungry"
	case body.Health+body.Wear < poorly && stage < genome.Senile: // no medicine helps at the end
		return "ill"
	case stage >= genome.Old:
		return "old"
	}
	return ""
}

// noteLesson logs the first reward or punishment of each deed, and every tenth.
func (g *game) noteLesson() {
	credit, m := g.watch.credit, g.wild.Inhabitant(g.watch.body)
	if m == nil || credit.Step != g.world.Now() || m.Creature.Credit().Verb == creature.Idle {
		return
	}
	p, lesson := g.album.page(m.ID), fmt.Sprintf("%s for “%s”", map[bool]string{true: "rewarded", false: "punished"}[credit.Petted], credit.Deed)
	if p.Lessons == nil {
		p.Lessons = map[string]int{}
	}
	if p.Lessons[lesson]++; p.Lessons[lesson] == 1 {
		g.log(view.Taught, fmt.Sprintf("%s was first %s.", m.Name, lesson), m.ID)
	} else if p.Lessons[lesson]%10 == 0 {
		g.log(view.Taught, fmt.Sprintf("%s has been %s %d times.", m.Name, lesson, p.Lessons[lesson]), m.ID)
	}
}
