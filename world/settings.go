package world

import (
	"errors"
	"fmt"

	"savannah/world/internal/space"
)

// Settings describe a world. Start from Standard or Named, and call Shared for
// a map that many creatures live on.
type Settings struct {
	Name    string `msgpack:"Name" toml:"name" comment:"for people; it changes nothing"`
	Habitat string `msgpack:"Habitat" toml:"habitat" comment:"savannah; berries, where the colour of food tells whether it poisons; or plains, where genes build the body"`
	// A Population of zero is the lone life of the thesis, with passing mates.
	Population int     `msgpack:"Population" toml:"population" comment:"creatures that the map is sized for; not a cap"`
	Size       int     `msgpack:"Size" toml:"size" comment:"side of the map; 0 derives it from population and room"`
	Room       float64 `msgpack:"Room" toml:"room" comment:"squares for each creature"`
	DenSpacing int     `msgpack:"DenSpacing" toml:"den-spacing" comment:"squares between dens"`
	Toys       int     `msgpack:"Toys" toml:"toys" comment:"lying about at the start"`

	Resources Resources `msgpack:"Resources" toml:"resources" comment:"Multiples of the thesis's amounts for the same area"`
	Dangers   Dangers   `msgpack:"Dangers" toml:"dangers" comment:"Multiples of the thesis's amounts for the same area"`
	Altered   Altered   `msgpack:"Altered" toml:"altered" comment:"The thesis's three variations"`
	Life      LifeCycle `msgpack:"Life" toml:"life" comment:"The pace and the price of life in a shared savannah"`
	Valley    Valley    `msgpack:"Valley" toml:"valley" comment:"Ho's valley, where fruit is apples and cereal is mushrooms"`
}

// Resources are multiples of the thesis's amounts for the same area.
type Resources struct {
	Water     float64 `msgpack:"Water" toml:"water"`
	Fruit     float64 `msgpack:"Fruit" toml:"fruit"`
	Cereal    float64 `msgpack:"Cereal" toml:"cereal"`
	Prey      float64 `msgpack:"Prey" toml:"prey"`
	Cover     float64 `msgpack:"Cover" toml:"cover"`
	Shade     float64 `msgpack:"Shade" toml:"shade"`
	Landmarks float64 `msgpack:"Landmarks" toml:"landmarks"`
	Mates     float64 `msgpack:"Mates" toml:"mates" comment:"passing mates, in a lone life"`
	Regrowth  float64 `msgpack:"Regrowth" toml:"regrowth" comment:"how fast food and water come back"`
}

// Dangers are multiples of the thesis's amounts for the same area.
type Dangers struct {
	GroundPredators float64 `msgpack:"GroundPredators" toml:"ground-predators"`
	AirPredators    float64 `msgpack:"AirPredators" toml:"air-predators"`
	Hazards         float64 `msgpack:"Hazards" toml:"hazards"`
	Bystanders      float64 `msgpack:"Bystanders" toml:"bystanders"`
	Toxins          float64 `msgpack:"Toxins" toml:"toxins" comment:"share of sources that are toxic"`
	Weather         float64 `msgpack:"Weather" toml:"weather" comment:"swing of the air's temperature"`
	Damage          float64 `msgpack:"Damage" toml:"damage" comment:"of every blow, and its lasting injury"`
}

// Altered selects the thesis's three variations.
type Altered struct {
	Perception bool `msgpack:"Perception" toml:"perception"`
	Navigation bool `msgpack:"Navigation" toml:"navigation"`
	Motor      bool `msgpack:"Motor" toml:"motor"`
}

// Standard is Tyrrell's savannah, for one animal.
func Standard() Settings {
	return Settings{
		Name: "standard", Habitat: "savannah", Room: sharedRoom, DenSpacing: sharedDenSpacing, Life: sharedLifeCycle, Valley: usualValley,
		Resources: Resources{Water: 1, Fruit: 1, Cereal: 1, Prey: 1, Cover: 1, Shade: 1, Landmarks: 1, Mates: 1, Regrowth: 1},
		Dangers:   Dangers{GroundPredators: 1, AirPredators: 1, Hazards: 1, Bystanders: 1, Toxins: 1, Weather: 1, Damage: 1},
	}
}

func (s *Settings) lone() bool { return s.Population == 0 }

// The limits of Settings.
const (
	MinSize       = 9
	MaxSize       = space.MaxSize
	MaxPopulation = 100_000
	MaxMultiple   = 10
	MaxToys       = 1000
	MaxExtraDays  = 1000
)

// SettingError reports a setting outside its limits.
type SettingError struct {
	Key              string // as in a settings file, such as "dangers.hazards"
	Value, Low, High float64
}

func (e *SettingError) Error() string {
	return fmt.Sprintf("%s is %.10g; it must be from %.10g to %.10g", e.Key, e.Value, e.Low, e.High)
}

// Validate returns a SettingError for each setting outside its limits.
func (s Settings) Validate() error {
	r, d, l := s.Resources, s.Dangers, s.Life
	limits := []SettingError{
		{"population", float64(s.Population), 0, MaxPopulation},
		{"room", s.Room, 4, 10_000},
		{"den-spacing", float64(s.DenSpacing), 5, MaxSize},
		{"toys", float64(s.Toys), 0, MaxToys},
		{"resources.water", r.Water, 0, MaxMultiple},
		{"resources.fruit", r.Fruit, 0, MaxMultiple},
		{"resources.cereal", r.Cereal, 0, MaxMultiple},
		{"resources.prey", r.Prey, 0, MaxMultiple},
		{"resources.cover", r.Cover, 0, MaxMultiple},
		{"resources.shade", r.Shade, 0, MaxMultiple},
		{"resources.landmarks", r.Landmarks, 0, MaxMultiple},
		{"resources.mates", r.Mates, 0, MaxMultiple},
		{"resources.regrowth", r.Regrowth, 0.01, MaxMultiple},
		{"dangers.ground-predators", d.GroundPredators, 0, MaxMultiple},
		{"dangers.air-predators", d.AirPredators, 0, MaxMultiple},
		{"dangers.hazards", d.Hazards, 0, MaxMultiple},
		{"dangers.bystanders", d.Bystanders, 0, MaxMultiple},
		{"dangers.toxins", d.Toxins, 0, MaxMultiple},
		{"dangers.weather", d.Weather, 0, MaxMultiple},
		{"dangers.damage", d.Damage, 0, MaxMultiple},
		{"life.growth-steps", float64(l.GrowthSteps), 1, LifeSteps},
		{"life.gestation-steps", float64(l.GestationSteps), 1, LifeSteps},
		{"life.incubation-steps", float64(l.IncubationSteps), 1, LifeSteps},
		{"life.growth-cost", l.GrowthCost, 0, MaxMultiple},
		{"life.egg-cost", l.EggCost, 0, MaxMultiple},
		{"life.repair-cost", l.RepairCost, 0, MaxMultiple},
		{"life.extra-days", float64(l.ExtraDays), 0, MaxExtraDays},
		{"valley.apple-rate", s.Valley.AppleRate, 0, 1},
		{"valley.burn", s.Valley.Burn, 0, MaxMultiple},
		{"valley.season-steps", float64(s.Valley.SeasonSteps), 10, 100 * LifeSteps},
	}
	var problems []error
	check := func(limit SettingError) {
		if within := limit.Value >= limit.Low && limit.Value <= limit.High; !within { // NaN is not within
			problems = append(problems, &limit)
		}
	}
	for _, limit := range limits {
		check(limit)
	}
	if s.Size != 0 || problems == nil {
		check(SettingError{"size", float64(s.Side()), MinSize, MaxSize})
	}
	return errors.Join(append(problems, s.checkHabitat())...)
}
