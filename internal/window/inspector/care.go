package inspector

import (
	"fmt"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/world"
)

func (s *tabPage) care() {
	m := &s.actor.Member
	s.heading("Medicine")
	if m.Warning != "" {
		s.prose(art.Strong, art.Ember.Mix(ui.Text, .3), fmt.Sprintf("%s is %s.", s.actor.Name, m.Warning))
	}
	remedy := func(r world.Remedy, label, hint string) ui.Button {
		return ui.Button{Label: label, Hint: hint, Press: s.caring(population.Care{Kind: population.Treat, Creature: m.ID, Remedy: r})}
	}
	s.buttons(remedy(world.Tonic, "Tonic", "For hunger and thirst"), remedy(world.Antidote, "Antidote", "For a poisonous meal"), remedy(world.Salve, "Salve", "For wounds and dirt"))
	s.breeding(m)
	s.injection(m)
	s.heading("Parting")
	s.buttons(
		s.guarded(ui.Button{Label: "Send away", Hint: "It is exported first, so it can come back", Press: func() { s.in.Run.SendAway(m.ID, false) }}),
		s.guarded(ui.Button{Label: "To the wild", Hint: "It joins a savannah with lions, which you can visit", Press: func() { s.in.Run.SendAway(m.ID, true) }}),
	)
}

func (s *tabPage) breeding(m *view.Member) {
	s.heading("Breeding")
	s.chips([]ui.Chip{
		{Text: "Only when paired", On: m.Celibate, Press: s.caring(population.Care{Kind: population.StopBreeding, Creature: m.ID})},
		{Text: "As it pleases", On: !m.Celibate, Press: s.caring(population.Care{Kind: population.LetBreed, Creature: m.ID})},
	})
	mates := s.living(func(a *view.Actor) bool { return a.Member.ID != population.Nobody && a.Member.Sex != m.Sex })
	switch {
	case m.Unready != nil:
		s.paragraph(fmt.Sprintf("%s is %v, and cannot be paired now.", s.actor.Name, m.Unready))
		return
	case len(mates) == 0:
		s.paragraph("Nobody here is of the other sex. Press G and hatch a mate.")
		return
	}
	const most = 12
	if len(mates) > most {
		s.paragraph("Choose a mate. To see another here, make it a favourite.")
	} else {
		s.paragraph("Choose a mate.")
	}
	s.portraits(min(len(mates), most), func(i int) portrait {
		mate := mates[i]
		p := portrait{figure: mate.Figure, name: mate.Name, note: names.Stage(mate.Member.Stage), hint: "Pair with " + mate.Name,
			press: s.caring(population.Care{Kind: population.Pair, Creature: m.ID, Mate: mate.Member.ID})}
		if why := mate.Member.Unready; why != nil {
			p.note, p.hint, p.dim, p.press = why.Error(), "", true, nil
		}
		return p
	})
}

var doses = []uint8{64, 16, 255}

// usualChemicals are offered by name. Any other can be typed.
var usualChemicals = []string{"reward", "punishment", "glucose", "adrenaline", "pain-reducer", "fear-reducer", "sleepy-raiser", "boredom-raiser", "oestrogen", "testosterone"}

func (s *tabPage) injection(m *view.Member) {
	in := s.in
	inject := func(name string) error {
		chemical, err := names.Chemicals.Find(name)
		if err == nil {
			in.Run.Care(population.Care{Kind: population.Inject, Creature: m.ID, Chemical: genome.Chemical(chemical), Amount: doses[in.dose]})
			in.Tab = chemTab
			delete(in.scrolls, "Chem")
		}
		return err
	}
	s.heading("Inject")
	var amounts, chemicals []ui.Chip
	for _, i := range []int{1, 0, 2} {
		amounts = append(amounts, ui.Chip{Text: strconv.Itoa(int(doses[i])) + " units", On: i == in.dose, Press: func() { in.dose = i }})
	}
	for _, name := range usualChemicals {
		chemicals = append(chemicals, ui.Chip{Text: name, Colour: art.Sky, Press: func() { _ = inject(name) }})
	}
	s.chips(amounts)
	s.chips(append(chemicals, ui.Chip{Text: "Any other…", Press: func() {
		in.Ask(ui.Question{Label: "Inject", Hint: "a chemical's name or number", Choices: namedChemicals(), Submit: func(text string) error {
			if _, err := strconv.Atoi(text); err == nil {
				text = "chemical-" + text
			}
			return inject(strings.ToLower(text))
		}})
	}}))
}

func namedChemicals() (all []string) {
	for i := 1; i < names.Chemicals.Len(); i++ {
		if name := names.Chemicals.Name(i); !strings.HasPrefix(name, "chemical-") {
			all = append(all, name)
		}
	}
	return all
}
