package world

import (
	"math/rand/v2"
	"testing"
)

// brute is a forager with a body of its own, which eats carrion and bites its neighbours when hungry.
type brute struct{ build Build }

func (b brute) Build() Build { return b.build }

func (brute) Act(s *Senses) Action {
	if s.Levels[Fat] < 120 && s.Levels[Carrion.Here()]|s.Levels[SmallCreature.Here()] != 0 && s.Levels[Courted]|s.Levels[Failed]|s.Levels[Den.Here()] == 0 {
		return Pounce
	}
	return forager{}.Act(s)
}

func (b *Build) parts() []*int8 {
	return []*int8{&b.Size, &b.Legs, &b.Eyes, &b.Teeth, &b.Hide, &b.Egg, &b.Choosiness, &b.CerealGut, &b.FruitGut, &b.MeatGut}
}

// oddBuild has each part at an extreme or anywhere between.
func oddBuild(random *rand.Rand) (b Build) {
	for _, part := range b.parts() {
		*part = [...]int8{-128, 127, 0, int8(random.Uint32())}[random.IntN(4)]
	}
	return b
}

// bruteColony lives some steps with bodies of every build, and calls back after each.
func bruteColony(t *testing.T, w *World, seed uint64, steps int, after func(events []Event)) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range w.settings.Population {
		must(w.Add(NewBody(Sex(i%2), 0), brute{oddBuild(random)}))
	}
	after(nil)
	for range steps {
		events := w.Step()
		for _, event := range events {
			if event.Kind == HatchDue {
				check(t, w.Hatch(event.ID, brute{oddBuild(random)}))
			}
		}
		after(events)
	}
}

func grazed(b *Body) int64 {
	return int64(b.Meals[FromFruit] + b.Meals[FromCereal] + b.Meals[FromPrey])
}

// With nothing burned to hide a fault, what is in bodies, eggs and carrion grows by no more than is grazed.
func TestNoBirthGrowthKillOrCarcassMakesEnergy(t *testing.T) {
	var births, kills, meat int
	for seed := range uint64(6) {
		s := must(Named("plains")).Shared(40)
		s.Life.EggCost, s.Life.GrowthCost = []float64{s.Life.EggCost, 0, 1.2}[seed%3], []float64{s.Life.GrowthCost, 0.1}[seed%2]
		w := must(New(s, seed))
		w.rules.burn = 0
		var last, grazedByDead int64
		bruteColony(t, w, seed, 1500, func(events []Event) {
			for _, e := range events {
				switch e.Kind {
				case HatchDue:
					births++
				case Died:
					grazedByDead += grazed(e.Body)
					kills, meat = kills+min(int(e.Killer), 1), meat+min(int(e.Body.Meals[FromKills]), 1)
				}
			}
			total := -grazedByDead
			for _, b := range w.bodies {
				total += int64(b.energy(&w.rules)+b.Pregnancy.Energy) - grazed(&b.Body)
			}
			for _, item := range w.items {
				total += int64(item.Embryo.Energy) + int64(item.Worth)*mostEnergy
			}
			if rounding := int64(8 * (len(w.bodies) + 1)); w.now > 0 && total > last+rounding {
				t.Fatalf("seed %d, step %d: %d millionths came from nowhere", seed, w.now, total-last)
			}
			last = total
		})
	}
	expect(t, births > 20 && kills > 20 && meat > 5, "the audit saw births, kills and their eating", births, kills, meat)
}

func TestExtremeBuildsLiveAndResume(t *testing.T) {
	for seed := range uint64(3) {
		w := must(New(must(Named("plains")).Shared(40), seed))
		var twin *World
		bruteColony(t, w, seed, 900, func([]Event) {
			if twin != nil {
				twin.Step()
				for _, b := range w.bodies {
					_ = twin.Hatch(b.ID, b.mind) // only a newborn has an egg there
				}
			}
			if w.now%300 == 0 {
				expect(t, twin == nil || same(w, twin), "a restored world keeps step", seed, w.now)
				twin = reopen(t, w)
			}
		})
	}
}

func TestNoPartIsFree(t *testing.T) {
	need := func(b Build) Fixed { return b.anatomy().Burn.Times(b.physique().bulk) }
	for _, b := range []Build{{Size: 60}, {Legs: 60}, {Eyes: 60}, {Teeth: 60}, {Hide: 60}} {
		expect(t, need(b) > need(Build{}), "a larger part needs more food", b)
	}
	omnivore, grazer := Build{}.physique().yields, Build{FruitGut: -48}.physique().yields
	expect(t, grazer[FromCereal] > omnivore[FromCereal] && grazer[FromFruit] < omnivore[FromFruit], "one food's gain is another's loss")
	expect(t, Build{}.physique().bulk == One && Build{}.anatomy().Sight == SightReach, "the founder has the standard size and eyes")
}

// neighbours are a male and a female with some builds, side by side on empty plains.
func neighbours(seed uint64, his, hers Build) (male, female arena) {
	male = newArena(seed, asShared, func(s *Settings) { s.Habitat = "plains" })
	female = join(male.World, middle.Step(2), Female)
	male.physique, male.Anatomy, female.physique, female.Anatomy = his.physique(), his.anatomy(), hers.physique(), hers.anatomy()
	male.Step()
	return male, female
}

func TestWhatDecidesAFight(t *testing.T) {
	harm := func(attacker, victim Build, stage func(victim arena)) (total float64) {
		for seed := range uint64(60) {
			a, v := neighbours(seed, attacker, victim)
			stage(v)
			a.do(Pounce)
			total += float64(*v.felt(Hurt))
		}
		return total
	}
	open, hunter := func(arena) {}, Build{CerealGut: -48, FruitGut: -48}
	usual := harm(hunter, Build{}, open)
	expect(t, harm(Build{}, Build{}, open) > 0 && harm(Build{}, Build{}, open) < usual/5, "anyone can bite, but jaws follow the gut")
	expect(t, harm(Build{Teeth: 60, CerealGut: -48, FruitGut: -48}, Build{}, open) > 1.5*usual, "teeth wound")
	expect(t, harm(hunter, Build{Hide: 100}, open) < usual && harm(hunter, Build{Size: 100}, open) < usual, "hide and size protect")
	expect(t, harm(hunter, Build{Legs: 127}, open) < usual, "legs escape")
	expect(t, harm(hunter, Build{}, func(v arena) { v.put(Cover, v.At) }) < 0.7*usual, "cover hides")
	expect(t, harm(hunter, Build{}, func(v arena) { v.put(Den, v.At) }) == 0, "a den is safe")
}

func TestAMeatEaterSmellsCarrionFromAfar(t *testing.T) {
	smells := func(build Build) bool {
		a, _ := neighbours(1, build, Build{})
		a.addItem(Item{ID: a.newID(), Kind: Carrion, At: middle.Plus(Point{X: 9}), Worth: One / 4, Due: LifeSteps})
		return a.sense(Carrion.Toward(2)) > 0
	}
	expect(t, smells(Build{CerealGut: -48, FruitGut: -48}) && !smells(Build{}), "the nose follows the gut")
}

func TestEitherMayRefuseAnUnlikeMate(t *testing.T) {
	var waited uint8
	matings := func(his, hers Build) float64 {
		return rate(40, func(seed uint64) bool {
			male, female := neighbours(seed, his, hers)
			male.Unmated, female.Unmated = waited, waited
			male.do(Court)
			_, conceived := find(male.do(Mate), Conceived)
			return conceived
		})
	}
	grazer := func(choosiness int8) Build { return Build{Choosiness: choosiness, FruitGut: -48, MeatGut: -12} }
	picker := func(choosiness int8) Build { return Build{Choosiness: choosiness, CerealGut: -32, MeatGut: -12} }
	expect(t, matings(grazer(127), grazer(127)) == 1 && matings(grazer(-128), picker(-128)) > 0.2, "the choosy take their like, and the easy others too")
	expect(t, matings(grazer(127), picker(-128)) == 0 && matings(grazer(-128), picker(127)) == 0, "either sex refuses")
	waited = patience
	expect(t, matings(grazer(127), picker(127)) == 1, "until it has waited too long")
}
