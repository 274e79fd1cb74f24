package genome

// The most that any tag has of the things that lobes and stimulus genes number.
// They size arrays; what one genome has is in its Meanings.
const (
	DriveCount        = 16
	VerbCount         = 24
	NounCount         = 40
	GeneralSenseCount = 32
	EventCount        = 40
)

// The drives: cells of the drive lobe and sites of the drive tissue.
const (
	DrivePain = iota
	DrivePleasure
	DriveHunger
	DriveCold
	DriveHot
	DriveTired
	DriveSleepy
	DriveLonely
	DriveCrowded
	DriveFear
	DriveBoredom
	DriveAnger
	DriveSex
	DriveThirst
	DriveItch
)

// The first of each run of chemicals that has one for each of the game's sixteen drives.
const (
	FirstDrive   Chemical = 1
	FirstRaiser  Chemical = 17
	FirstReducer Chemical = 33
)

// The chemicals that genomes agree on.
const (
	Reward Chemical = 49 + iota
	Punishment
	Reinforcement
	ConASH
	DecASH1
	RewardEcho
	PunishmentEcho
	Ageing
	Starch
	Glucose
	Glycogen
	Waste
	Hexokinase
	CO2
	Oestrogen
	Testosterone
	Gonadotrophin
	Progesterone
	Glycotoxin
	Alcohol
	Adrenaline
	DecASH2
)

// The events that a stimulus gene can answer.
const (
	EventDisappointed = iota
	EventHandPats
	EventCreaturePats
	EventHandSlaps
	EventCreatureSlaps
	EventItApproaches
	EventItRetreats
	EventBumped
	EventComesIntoView
	EventUnknownWord
	EventUserSpoke
	EventCreatureSpoke
	EventIdle
	EventPushed
	EventPulled
	EventStopped
	EventApproaching
	EventRetreated
	EventGot
	EventDropped
	EventStatedNeed
	EventResting
	EventSleeping
	EventTravelling
	EventAte
	EventDrank
	EventHurt
	EventMated
	EventFirstInvoluntary // then one for each of the eight
)

// The events that came with sav2.
const (
	EventSickened = EventFirstInvoluntary + 8 + iota
	EventNourished
	EventPraised
	EventScolded
)
