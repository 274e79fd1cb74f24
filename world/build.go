package world

import "savannah/world/internal/fixed"

// Build is the body that a mind asks for on the plains. Each part is a departure
// from the founder's, so the zero Build is an omnivore of the standard size.
type Build struct {
	Size, Legs, Eyes, Teeth, Hide, Egg, Choosiness int8
	CerealGut, FruitGut, MeatGut                   int8
}

// Built is a Mind that asks for a body of its own. Any other has the zero Build.
type Built interface {
	Mind
	// Build is read when the body enters a world, or is restored with one.
	Build() Build
}

func buildOf(mind Mind) Build {
	if built, ok := mind.(Built); ok {
		return built.Build()
	}
	return Build{}
}

// physique is what a Build gives beyond an Anatomy. It follows from the mind, so it is not saved.
type physique struct {
	bulk, legs, teeth, egg, choosiness Fixed // multiples of the founder's
	gut                                Gut
	yields                             [FoodSources]Fixed // the share of each food that is digested
}

var standardPhysique = physique{bulk: One, legs: One, teeth: One, egg: One, yields: [...]Fixed{One, One, One, One, One}}

// The most that each part can be, as a multiple of the founder's. The least is its inverse.
const (
	mostBulk, mostLegs, mostEyes = 1.8 * One, 2 * One, 1.45 * One
	mostTeeth, mostHide, mostEgg = 5 * One, 2.5 * One, 1.5 * One
	mostChoosiness               = 4 * One
)

// The price of each part: the share of the founder's burn that a second one like the founder's would add.
const (
	legsPrice, eyesPrice  = 0.12 * One, 0.6 * One
	teethPrice, hidePrice = 0.02 * One, 0.1 * One
	// shortGutSaving is the share of the burn that a gut wholly for meat saves.
	shortGutSaving = 0.3 * One
	// bulkSaving is the share of the burn that is the same for a body of any size.
	bulkSaving = 0.7 * One
)

// multiple is what a part of a Build makes of the founder's.
func multiple(part int8, most Fixed) Fixed {
	grown := Fixed(One).Toward(most, fixed.Abs(Fixed(part))*One/128)
	if part < 0 {
		return Fixed(One).Over(grown)
	}
	return grown
}

func (b Build) physique() physique {
	gut, bulk, teeth := b.Gut(), multiple(b.Size, mostBulk), multiple(b.Teeth, mostTeeth)
	return physique{
		bulk: bulk, legs: multiple(b.Legs, mostLegs), teeth: teeth, egg: multiple(b.Egg, mostEgg),
		choosiness: multiple(b.Choosiness, mostChoosiness), gut: gut, yields: gut.yields(bulk, teeth),
	}
}

// anatomy prices the parts. Burn is for each unit of mass, so a large body eats more, though less for its size.
func (b Build) anatomy() Anatomy {
	rounded := func(squares Fixed) uint8 { return uint8((squares + One/2) / One) }
	p, sight, hide := b.physique(), rounded(SightReach*multiple(b.Eyes, mostEyes)), multiple(b.Hide, mostHide)
	eyes := Fixed(sight) * One / SightReach
	parts := One + (p.legs - One).Times(legsPrice) + (eyes - One).Times(eyesPrice) + (p.teeth - One).Times(teethPrice) + (hide - One).Times(hidePrice)
	parts = parts.Times(One - p.gut.Meat.Times(p.gut.Meat).Times(shortGutSaving))
	return Anatomy{
		Sight: sight, Sprint: rounded(2 * p.legs), Hide: hide,
		Burn: parts.Times(One - bulkSaving + Fixed(bulkSaving).Over(p.bulk)),
		Bite: min(One, (One+p.teeth)/2), // stunted teeth crop less
	}
}

// mass is the body's, as a multiple of a grown standard one's.
func (b *body) mass() Fixed { return b.Size.Times(b.physique.bulk) }
