package creature

import "savannah/genome"

// Emotion is a quick feeling, named for the face it makes.
type Emotion uint8

// The emotions.
const (
	Calm Emotion = iota
	Joy
	Distress
	Fear
	Anger
	Love
	Drowsiness
	Longing // hunger or thirst
)

var emotionNames = [...]string{"calm", "joy", "distress", "fear", "anger", "love", "drowsiness", "longing"}

func (e Emotion) String() string { return emotionNames[e] }

// Feelings is a quick emotion over a slow mood, both read from the chemistry.
type Feelings struct {
	Emotion  Emotion
	Strength uint8
	Mood     int // from -255, after much punishment, to 255, after much reward
}

// calmLevel is the strength that an emotion must pass to show.
const calmLevel = 64

// Feelings reports how the creature feels now.
func (c *Creature) Feelings() Feelings {
	levels, drives := &c.chemistry.Levels, c.Drives()
	emotion, strength := strongest([]uint8{
		Calm: calmLevel,
		// Reward and punishment are brief, so they show over a standing need.
		Joy:        clampByte(4 * int(levels[genome.Reward])),
		Distress:   clampByte(max(4*int(levels[genome.Punishment]), 2*int(drives[genome.DrivePain]))),
		Fear:       drives[genome.DriveFear],
		Anger:      drives[genome.DriveAnger],
		Love:       levelIf(c.condition.Deed.Noun == OtherCreature) & drives[genome.DriveSex],
		Drowsiness: drives[genome.DriveSleepy] / 2,
		Longing:    max(drives[genome.DriveHunger], drives[genome.DriveThirst]) / 2,
	})
	return Feelings{Emotion(emotion), strength, int(levels[genome.RewardEcho]) - int(levels[genome.PunishmentEcho])}
}

// Drives returns the level of each drive, numbered as genome.DrivePain and the rest.
func (c *Creature) Drives() [genome.DriveCount]uint8 { return *c.condition.Loci.drives() }

// Chemicals returns the level of every chemical.
func (c *Creature) Chemicals() [256]uint8 { return c.chemistry.Levels }
