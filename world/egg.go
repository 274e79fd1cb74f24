package world

import "fmt"

// Embryo is an egg, in its mother or on the map. Without an ID there is none.
type Embryo struct {
	ID        ID    `msgpack:"ID"`
	Mother    ID    `msgpack:"Mother"`
	Father    ID    `msgpack:"Father"`
	Sex       Sex   `msgpack:"Sex"`
	Stock     uint8 `msgpack:"Stock"`
	Provision Fixed `msgpack:"Provision"` // 1 is all that a full-grown mother can give
	Energy    Fixed `msgpack:"Energy"`    // the food that she has put in it, on the plains
}

func (w *World) reportEgg(kind EventKind, egg *Embryo, at Point, cause Cause) {
	w.events = append(w.events, Event{Kind: kind, ID: egg.ID, Mother: egg.Mother, Father: egg.Father, Sex: egg.Sex, At: at, Cause: cause})
}

func (w *World) conceive(mother *body, father ID) {
	mother.Pregnancy = Embryo{ID: w.newID(), Mother: mother.ID, Father: father, Sex: Sex(mother.Random.Below(2)), Stock: mother.Stock}
	mother.Receptive = false
	w.summaries[w.slots[mother.ID]].marks = mother.marks()
	w.reportEgg(Conceived, &mother.Pregnancy, mother.At, Alive)
}

// laying reports whether a mother lays now: when her chemistry says, or without
// one when the egg holds all that she can give.
func (b *body) laying() bool {
	return b.Pregnancy.ID != 0 && (b.Physiology.Laying || b.organism == nil && b.Pregnancy.Provision >= b.Size)
}

func (w *World) lay(mother *body) {
	egg := mother.Pregnancy
	mother.Pregnancy = Embryo{}
	if egg.Provision < poorestEgg {
		w.reportEgg(EggLost, &egg, mother.At, ByFrailty)
		return
	}
	w.addItem(Item{ID: egg.ID, Kind: Egg, At: mother.At, Due: w.now + Time(w.settings.Life.IncubationSteps), Embryo: egg})
	w.reportEgg(Laid, &egg, mother.At, Alive)
}

// incubate passes a step for an egg on the map, and reports whether it survives.
func (w *World) incubate(egg *Item) bool {
	at := w.grid.Cell(egg.At)
	if near := w.grid.Marks[at] & (markGroundPredator | markBystander); near != 0 && w.grid.squares[at].Terrain != DenSite &&
		w.birthRandom.Chance(w.rules.damage.Times(eggRisk)) {
		cause := ByGroundPredator
		if near == markBystander {
			cause = ByBystander
		}
		w.reportEgg(EggLost, &egg.Embryo, egg.At, cause)
		return false
	}
	if w.now >= egg.Due {
		w.reportEgg(HatchDue, &egg.Embryo, egg.At, Alive)
	}
	return true
}

// NewHatchling returns the body that comes from an egg. The poorer the egg,
// the smaller and hungrier it is.
func NewHatchling(sex Sex, provision Fixed) Body {
	b := NewBody(sex, 0)
	b.Size = hatchlingSize.At(provision)
	for i := range b.Stores {
		b.Stores[i] = hatchlingStores.At(provision)
	}
	return b
}

// Hatch turns an egg into a body with the same ID.
func (w *World) Hatch(id ID, mind Mind) error {
	slot, found := w.itemSlots[id]
	if !found || w.items[slot].Kind != Egg {
		return fmt.Errorf("there is no egg %d on the map", id)
	}
	egg := w.items[slot]
	b := w.rules.ecology.hatchling(&w.rules, &egg.Embryo, mind)
	b.ID, b.Stock = id, egg.Embryo.Stock
	if err := checkNewcomer(&b, mind); err != nil {
		return err
	}
	w.dropItem(slot)
	w.admit(b, egg.At, mind)
	return nil
}
