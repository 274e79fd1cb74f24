package baseline

import (
	"strconv"

	"savannah/world"
)

// Every expression gives a deed, which may be impossible just now, or a number.
type valueType uint8

const (
	deedType valueType = iota
	numberType
)

// A primitive is a function, if it takes anything, or else a terminal that acts or reads.
type primitive struct {
	name  string
	gives valueType
	takes []valueType
	act   func(w walker, s stimuli) (action world.Action, possible bool)
	read  func(s stimuli) float32
}

// The functions open the list of primitives.
const (
	either symbol = iota
	ifAtMost
	plus
	minus
	times
)

var primitives = func() []primitive {
	numbers := []valueType{numberType, numberType}
	all := []primitive{
		either:   {name: "or", takes: []valueType{deedType, deedType}},
		ifAtMost: {name: "iflte", takes: []valueType{numberType, numberType, deedType, deedType}},
		plus:     {name: "+", gives: numberType, takes: numbers},
		minus:    {name: "-", gives: numberType, takes: numbers},
		times:    {name: "*", gives: numberType, takes: numbers},
	}
	deed := func(name string, act func(walker, stimuli) (world.Action, bool)) {
		all = append(all, primitive{name: name, act: act})
	}
	number := func(name string, read func(stimuli) float32) {
		all = append(all, primitive{name: name, gives: numberType, read: read})
	}
	deed("wander", func(w walker, s stimuli) (world.Action, bool) { return w.swerve(s, w.explore(s)), true })
	deed("drink", func(_ walker, s stimuli) (world.Action, bool) { return world.Drink, atWater(s) })
	deed("eat", func(_ walker, s stimuli) (world.Action, bool) { return s.eat(), atFood(s) })
	deed("sleep", func(_ walker, s stimuli) (world.Action, bool) { return world.Sleep, s.inDen() })
	deed("clean", func(_ walker, s stimuli) (world.Action, bool) { return world.Clean, !s.inDen() })
	deed("woo", func(w walker, s stimuli) (world.Action, bool) { return w.woo(s), s.here(world.Partner) > 0 })
	deed("lift", func(_ walker, s stimuli) (world.Action, bool) { return world.Play, s.here(world.Toy) > 0 })
	for _, always := range []world.Action{world.Freeze, world.LookAround} {
		deed(always.String(), func(walker, stimuli) (world.Action, bool) { return always, true })
	}
	for _, thing := range programThings {
		number("look-for-"+thing.name, func(s stimuli) float32 { return thing.find(s).level })
		if thing.feared {
			deed("flee-"+thing.name, func(w walker, s stimuli) (world.Action, bool) {
				threat := thing.find(s)
				return world.MoveFast.Toward(w.clear(s, threat.direction.Turn(4), world.Hazard, withinTwo)), threat.level >= withinTwo
			})
			continue
		}
		deed("approach-"+thing.name, func(w walker, s stimuli) (world.Action, bool) {
			goal := thing.find(s)
			return w.swerve(s, goal.approach()), goal.level > worthFollowing
		})
	}
	number("thirst", stimuli.thirst)
	number("hunger", stimuli.hunger)
	number("dirt", stimuli.dirt)
	for _, sense := range []world.Sense{world.Nightfall, world.Temperature, world.Health} {
		number(sense.String(), func(s stimuli) float32 { return s.of(sense) })
	}
	for _, constant := range []float32{0, 0.1, 0.2, 0.3, 0.5, 0.8} {
		number(strconv.FormatFloat(float64(constant), 'g', -1, 32), func(stimuli) float32 { return constant })
	}
	return all
}()

// programThings are what a program can look for, as Reynolds's could.
var programThings = []struct {
	name   string
	find   func(stimuli) bearing
	feared bool
}{
	{"water", stimuli.water, false},
	{"food", stimuli.food, false},
	{"den", stimuli.homeward, false},
	{"mate", strongest(world.Partner), false},
	{"shade", strongest(world.Shade), false},
	{"warmth", strongest(world.Warmth), false},
	{"predator", stimuli.predator, true},
	{"bystander", strongest(world.Bystander), true},
}

// functions and terminals list the symbols by what they give.
var functions, terminals = func() (functions, terminals [2][]symbol) {
	for i, p := range primitives {
		if len(p.takes) > 0 {
			functions[p.gives] = append(functions[p.gives], symbol(i))
		} else {
			terminals[p.gives] = append(terminals[p.gives], symbol(i))
		}
	}
	return functions, terminals
}()
