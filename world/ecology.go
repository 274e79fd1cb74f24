package world

// ecology is what creatures are to each other, and where their bodies come from.
// A habitat's nature names one.
type ecology interface {
	// equip gives a body its physique as it enters a world, or is restored with one.
	equip(b *body)
	// develop keeps the accounts of a step in a shared world: growth, pregnancy and upkeep.
	develop(r *rules, b *body)
	// hatchling is the body that comes from an egg.
	hatchling(r *rules, egg *Embryo, mind Mind) Body
	// attack is a pounce that found no food. It reports whether it landed on anyone.
	attack(w *World, b *body) bool
	// bury deals with a body that has died.
	bury(w *World, b *body)
	// mating is how a population pairs off.
	mating() mating
}

// standardBodies is the ecology of Tyrrell's animal: all are built alike, and none is food.
type standardBodies struct{}

func (standardBodies) equip(b *body) { b.physique = standardPhysique }

func (standardBodies) hatchling(_ *rules, egg *Embryo, _ Mind) Body {
	return NewHatchling(egg.Sex, egg.Provision)
}

func (standardBodies) attack(*World, *body) bool { return false }
func (standardBodies) bury(*World, *body)        {}
func (standardBodies) mating() mating            { return pairing{} }

// foodWeb is the ecology of the plains: genes build each body, and any may be eaten.
type foodWeb struct{}

func (foodWeb) equip(b *body) {
	build := buildOf(b.mind)
	b.Anatomy, b.physique = build.anatomy(), build.physique()
}

func (foodWeb) mating() mating { return choosing{} }
