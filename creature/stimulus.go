package creature

import (
	"math/bits"

	"savannah/genome"
	"savannah/world"
)

// stimulate applies the gene, if any, for an event of some size that came from source.
func (c *Creature) stimulate(event int, source Noun, size uint8) {
	if !c.answers(event) {
		return
	}
	gene := c.expressed.stimuli[event]
	if c.asleep() && !gene.FeltAsleep {
		return
	}
	scale := func(amount uint8) uint8 {
		if gene.ScaledBySize {
			return uint8(int(amount) * int(size) >> 8)
		}
		return amount
	}
	excite := func(cell *uint8, amount uint8) {
		if amount = scale(amount); c.asleep() {
			amount /= 2
		}
		*cell = clampByte(int(*cell) + int(amount))
	}
	if source != Nothing && int(source) < c.meanings.Nouns {
		excite(&c.states[genome.SourceLobe][source], gene.Significance)
	}
	cell := int(gene.SenseCell)
	if gene.OffsetBySize {
		cell += int(size)
	}
	if cell < c.meanings.GeneralSenses && (source == c.condition.Attended || source == Nothing) {
		excite(&c.states[genome.GeneralSenseLobe][cell], gene.Intensity)
	}
	for _, dose := range gene.Doses {
		c.chemistry.Add(genome.Dose{Chemical: dose.Chemical, Amount: scale(dose.Amount)})
	}
}

// answers reports whether a gene answers an event, which a genome's tag may not even have.
func (c *Creature) answers(event int) bool {
	return event < len(c.expressed.stimuli) && c.expressed.stimuli[event] != nil
}

func (c *Creature) asleep() bool { return c.condition.Action == world.Sleep }

// sensedEvents lists the senses that report an event, and the thing it came from.
var sensedEvents = [...]struct {
	sense  world.Sense
	event  int
	source Noun
}{
	{world.Ate, genome.EventAte, Nothing},
	{world.Drank, genome.EventDrank, Nothing},
	{world.Hurt, genome.EventHurt, Nothing},
	{world.Sickened, genome.EventSickened, Nothing},
	{world.Nourished, genome.EventNourished, Nothing},
	{world.Mated, genome.EventMated, Nothing},
	{world.Bumped, genome.EventBumped, Nothing},
	{world.Failed, genome.EventDisappointed, Nothing},
	{world.Petted, genome.EventHandPats, Hand},
	{world.Slapped, genome.EventHandSlaps, Hand},
	{world.Waved, genome.EventComesIntoView, Hand},
}

// receiveEvents passes on what the last step brought.
func (c *Creature) receiveEvents(s *world.Senses) {
	for i := range sensedEvents {
		if size := s.Levels[sensedEvents[i].sense]; size > 0 {
			event := sensedEvents[i].event
			if event == genome.EventSickened && !c.answers(event) {
				event = genome.EventHurt // without a gene of its own, sickness is one more pain
			}
			c.stimulate(event, sensedEvents[i].source, size)
		}
	}
	if c.tended {
		c.adaptEvents(s)
	}
	if s.Levels[world.Petted]|s.Levels[world.Slapped] != 0 {
		c.condition.Credit = c.recentDeed()
	}
	// What food, water and toys do belongs to them, not to genes, as in the game.
	if bite := s.Levels[world.Ate]; bite > 0 {
		c.chemistry.Add(genome.Dose{Chemical: genome.Starch, Amount: bite})
		c.relieve(genome.DriveHunger, bite)
	}
	c.relieve(genome.DriveThirst, s.Levels[world.Drank])
	c.relieve(genome.DriveBoredom, s.Levels[world.Played])
}

func (c *Creature) relieve(drive genome.Chemical, amount uint8) {
	if amount > 0 {
		c.chemistry.Add(genome.Dose{Chemical: genome.FirstReducer + drive, Amount: amount})
	}
}

// trackNouns tracks what is in sight. A thing counts as gone only after several
// steps unseen, because perception often drops one for a step.
func (c *Creature) trackNouns(s *world.Senses) (present nounSet) {
	recent := &c.condition.RecentlySeen
	for _, earlier := range recent {
		present |= earlier
	}
	seen := nounsInSight(s) & nounSet(c.meanings.SeenNouns)
	recent[c.condition.Age%uint32(len(recent))] = seen
	if c.expressed.stimuli[genome.EventComesIntoView] != nil {
		for fresh := seen &^ present; fresh != 0; fresh &= fresh - 1 {
			attended := locate(s, Noun(bits.TrailingZeros64(uint64(fresh))), c.condition.Heading)
			c.stimulate(genome.EventComesIntoView, attended.noun, max(attended.here, attended.away))
		}
	}
	return present | seen
}

var verbEvents = [verbCells]int{
	Idle: genome.EventIdle, Push: genome.EventPushed, Pull: genome.EventPulled, Stop: genome.EventStopped,
	Approach: genome.EventApproaching, Flee: genome.EventRetreated, Get: genome.EventGot, Drop: genome.EventDropped,
	Speak: genome.EventStatedNeed, Rest: genome.EventSleeping, West: genome.EventTravelling, East: genome.EventTravelling,
	Eat: genome.EventPushed, Drink: genome.EventPushed, Look: genome.EventIdle, Look + 1: genome.EventIdle,
	Clean: genome.EventIdle, LookAround: genome.EventIdle, Pause: genome.EventResting,
	Wander: genome.EventTravelling, Run: genome.EventTravelling, Glance: genome.EventIdle,
}

// deedSteps is how long the game's scripts take, and so how often a deed that goes on is felt again.
const deedSteps = 8

// stimulateDeed gives the stimulus of the creature's own doing.
func (c *Creature) stimulateDeed(deed Deed) {
	if deed != c.condition.Deed || c.condition.Age%deedSteps == 0 {
		c.stimulate(verbEvents[deed.Verb], deed.Noun, 255)
	}
	c.condition.Deed = deed
	if deed.Verb != Idle && deed.Verb != Wander && !c.tended {
		c.condition.LastDeed, c.condition.LastDeedAge = deed, c.condition.Age
	}
}
