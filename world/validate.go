package world

import (
	"fmt"
	"slices"
)

// validator checks saved state, so that nothing that gets past it can make a step
// panic. It keeps the first fault.
type validator struct {
	subject string
	id      ID
	fault   error
}

func (a *validator) require(ok bool, what string) {
	if ok || a.fault != nil {
		return
	}
	if a.id != 0 {
		a.subject = fmt.Sprint(a.subject, " ", a.id)
	}
	a.fault = fmt.Errorf("%s has an impossible %s", a.subject, what)
}

func shares(values ...Fixed) bool { return slices.Min(values) >= 0 && slices.Max(values) <= One }

// smallestBody is below any hatchling, and keeps division by size in range.
const smallestBody = 0.1 * One

// Validate reports the first thing about a body that no living one could have.
func (b *Body) Validate() error {
	a := validator{subject: "body", id: b.ID}
	a.require(b.Sex <= Female && b.Stock <= MaxStock, "sex or stock")
	a.require(b.Age >= 0 && b.Spared >= 0 && b.Spared <= 2*MaxExtraDays*DaySteps && b.wornAge() < LifeSteps, "age")
	a.require(b.Size >= smallestBody && b.Size <= One, "size")
	a.require(b.Anatomy.valid(), "anatomy")
	a.require(b.Health > 0 && shares(b.Health, b.Injury, b.Wear), "health")
	a.require(shares(b.Stores[:]...) && shares(b.Temperature, b.Cleanliness, b.Fatigue), "level of food, water, heat, cleanliness or fatigue")
	a.require(int(b.Action) < ActionCount && int(b.Chosen) < ActionCount && b.Heading < Directions, "action")
	a.require(b.Pregnancy.valid() && b.Physiology.Speech == nil, "pregnancy or physiology")
	a.require(b.Heard.Speaker <= SpeakerCreature && b.Said.Speaker <= SpeakerCreature, "speaker")
	a.require(slices.Max(b.Senses.Levels[firstColour:]) <= uint8(Purple), "sense of colour")
	for _, dose := range b.Doses {
		a.require(shares(dose.Damage), "dose of poison")
	}
	a.require(b.Unmated <= patience, "wait for a mate")
	a.require(slices.Min(b.Meals[:]) >= 0, "record of meals")
	a.require(b.Map.Valid(Outside), "map")
	return a.fault
}

func (e *Embryo) valid() bool {
	return e.Sex <= Female && e.Stock <= MaxStock && shares(e.Provision, e.Energy/mostEnergy)
}

// latest is far beyond any run, and far from overflow.
const latest = 1 << 50

func (s *State) validate(g *grid, r *rules) error {
	a := validator{subject: "it"}
	a.require(s.Now >= 0 && s.Now < latest && s.LastID < latest, "time")
	a.require(shares(s.Weather.Rain, s.Weather.Wetness, s.Weather.Warmth+One/2), "weather")
	a.require(g.Contains(s.Hand.At) && checkSpeech(s.Lessons...) == nil, "hand or lesson")
	for _, q := range s.Squares {
		a.require(q.Terrain < Outside && shares(q.Worth) && (q.Worth == 0 || r.menu.growing[q.Terrain] != nil), "square")
		a.require(q.Regrown >= 0 && q.Regrown < s.Now+1<<32, "regrowth")
	}
	used := map[ID]bool{0: true}
	examine := func(subject string, id ID, places ...Point) {
		a.subject, a.id = subject, id
		a.require(!used[id] && id <= s.LastID, "ID")
		used[id] = true
		for _, p := range places {
			a.require(g.Contains(p), "position")
		}
	}
	for i := range s.Bodies {
		b := &s.Bodies[i]
		if err := b.Validate(); err != nil {
			return err
		}
		examine("body", b.ID, b.At, b.From, b.Map.Home)
		a.require(len(b.Map.Memories) <= r.mapCapacity, "map")
		a.require(b.Held == (s.Hand.Holding == b.ID), "place in the hand")
		if b.Pregnancy.ID != 0 {
			examine("egg", b.Pregnancy.ID)
		}
	}
	for _, animal := range s.Animals {
		examine("animal", animal.ID, animal.At, animal.From)
		a.require(int(animal.Species) < speciesCount && animal.Heading < Directions, "species or heading")
		a.require(animal.Colour <= Purple, "colour")
		a.require(shares(animal.Worth) && animal.Patience >= 0, "worth or patience")
	}
	for _, item := range s.Items {
		examine("item", item.ID, item.At)
		a.require(item.marks() != 0 && item.Colour <= Purple && shares(item.Worth) && item.Embryo.valid(), "kind or content")
		a.require(item.Kind != Egg || item.Embryo.ID == item.ID, "embryo")
	}
	return a.fault
}
