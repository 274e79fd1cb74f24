package program

import (
	"strconv"

	"savannah/baseline/internal/basic"
	"savannah/world"
)

// Every expression gives an action, which may be impossible just now, or a number.
type valueType uint8

const (
	actionType valueType = iota
	numberType
)

// A primitive is a function, if it takes anything, or else a terminal that acts or reads.
type primitive struct {
	name  string
	gives valueType
	takes []valueType
	act   func(w basic.Walker, s basic.Stimuli) (action world.Action, possible bool)
	read  func(s basic.Stimuli) float32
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
		either:   {name: "or", takes: []valueType{actionType, actionType}},
		ifAtMost: {name: "iflte", takes: []valueType{numberType, numberType, actionType, actionType}},
		plus:     {name: "+", gives: numberType, takes: numbers},
		minus:    {name: "-", gives: numberType, takes: numbers},
		times:    {name: "*", gives: numberType, takes: numbers},
	}
	addAction := func(name string, act func(basic.Walker, basic.Stimuli) (world.Action, bool)) {
		all = append(all, primitive{name: name, act: act})
	}
	addNumber := func(name string, read func(basic.Stimuli) float32) {
		all = append(all, primitive{name: name, gives: numberType, read: read})
	}
	addAction("wander", func(w basic.Walker, s basic.Stimuli) (world.Action, bool) { return w.Swerve(s, w.Explore(s)), true })
	addAction("drink", func(_ basic.Walker, s basic.Stimuli) (world.Action, bool) { return world.Drink, basic.AtWater(s) })
	addAction("eat", func(_ basic.Walker, s basic.Stimuli) (world.Action, bool) { return s.Eat(), basic.AtFood(s) })
	addAction("sleep", func(_ basic.Walker, s basic.Stimuli) (world.Action, bool) { return world.Sleep, s.InDen() })
	addAction("clean", func(_ basic.Walker, s basic.Stimuli) (world.Action, bool) { return world.Clean, !s.InDen() })
	addAction("woo", func(w basic.Walker, s basic.Stimuli) (world.Action, bool) {
		return w.Court(s), s.Here(world.Partner) > 0
	})
	addAction("lift", func(_ basic.Walker, s basic.Stimuli) (world.Action, bool) { return world.Play, s.Here(world.Toy) > 0 })
	for _, always := range []world.Action{world.Freeze, world.LookAround} {
		addAction(always.String(), func(basic.Walker, basic.Stimuli) (world.Action, bool) { return always, true })
	}
	for _, thing := range targets {
		addNumber("look-for-"+thing.name, func(s basic.Stimuli) float32 { return thing.find(s).Level })
		if thing.feared {
			addAction("flee-"+thing.name, func(w basic.Walker, s basic.Stimuli) (world.Action, bool) {
				threat := thing.find(s)
				return world.MoveFast.Toward(w.ClearDirection(s, threat.Direction.Turn(4), world.Hazard, basic.WithinTwo)), threat.Level >= basic.WithinTwo
			})
			continue
		}
		addAction("approach-"+thing.name, func(w basic.Walker, s basic.Stimuli) (world.Action, bool) {
			goal := thing.find(s)
			return w.Swerve(s, goal.Approach()), goal.Level > basic.WorthFollowing
		})
	}
	addNumber("thirst", basic.Stimuli.Thirst)
	addNumber("hunger", basic.Stimuli.Hunger)
	addNumber("dirt", basic.Stimuli.Dirt)
	for _, sense := range []world.Sense{world.Nightfall, world.Temperature, world.Health} {
		addNumber(sense.String(), func(s basic.Stimuli) float32 { return s.Of(sense) })
	}
	for _, constant := range []float32{0, 0.1, 0.2, 0.3, 0.5, 0.8} {
		addNumber(strconv.FormatFloat(float64(constant), 'g', -1, 32), func(basic.Stimuli) float32 { return constant })
	}
	return all
}()

// targets are what a program can look for, as Reynolds's could.
var targets = []struct {
	name   string
	find   func(basic.Stimuli) basic.Bearing
	feared bool
}{
	{"water", basic.Stimuli.Water, false},
	{"food", basic.Stimuli.Food, false},
	{"den", basic.Stimuli.TowardDen, false},
	{"mate", basic.Strongest(world.Partner), false},
	{"shade", basic.Strongest(world.Shade), false},
	{"warmth", basic.Strongest(world.Warmth), false},
	{"predator", basic.Stimuli.Predator, true},
	{"bystander", basic.Strongest(world.Bystander), true},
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
