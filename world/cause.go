package world

// Cause is why health changed, or why a body or an egg died.
type Cause uint8

// The causes. Alive is no cause at all.
const (
	Alive Cause = iota

	// These hold health down for as long as they last.
	ByOldAge
	ByInjury
	ByStarvation
	ByThirst
	ByCold
	ByHeat
	ByDirt

	// These strike at once.
	ByGroundPredator
	ByAirPredator
	ByHazard
	ByBystander
	ByMate
	ByEdge
	ByPoison
	ByVomiting
	ByChemistry

	// ByFrailty is the loss of an egg that was laid with too little in it.
	ByFrailty
	// ByRecovery only ever raises health.
	ByRecovery
	// ByExhaustion is the valley's, when energy runs out.
	ByExhaustion
	// ByCreature is the bite of another creature, on the plains.
	ByCreature

	// CauseCount is the number of causes, Alive included.
	CauseCount = int(iota)
)

var causeNames = [CauseCount]string{
	"alive", "old-age", "injury", "starvation", "thirst", "cold", "heat", "dirt",
	"ground-predator", "air-predator", "hazard", "bystander", "mate", "edge", "poison", "vomiting", "chemistry",
	"frailty", "recovery", "exhaustion", "creature",
}

func (c Cause) String() string { return causeNames[c] }
