package versions

import (
	"slices"

	"savannah/saves/form"
)

// toVersion2 names records as 1.form does. Its order does not matter, so it is
// grouped by subject. Values are written out, since the engine's may change.
var toVersion2 = []form.Step{
	// Checkpoints.
	form.Add("Label", "FirstVersion", 1),
	form.Add("Label", "Superseded", nil),
	form.Add("Label", "Identity", ""),
	form.Add("Label", "HistorySeal", ""),
	form.Add("Label", "KeptSince", ""),
	form.Add("Label", "Waypoints", nil),
	form.Add("Label", "Origin", nil),
	form.Add("Plan", "StartSettings", nil),
	form.Add("Sweep", "Mutation", nil),
	form.Add("Plan", "FounderNames", nil),
	form.Add("Plan", "NoLearning", false),
	form.Add("Plan", "Select", nil),
	form.Add("Plan", "Empty", false),

	// Settings.
	form.Add("RunSettings", "Schedule", nil),
	form.Add("WorldSettings", "Habitat", "savannah"),
	form.Add("LifeCycle", "ExtraDays", 0),
	form.Add("LifeCycle", "Arranged", false),
	form.Convert("Valley", "SeasonSteps", func(old *form.Record) any {
		if steps := form.Get[int](old, "SeasonSteps"); steps >= 10 || form.Get[bool](old, "Enabled") {
			return steps
		}
		return 1000 // outside the valley it was unused, and unchecked
	}),

	// The world.
	form.Drop("World", "Version"),
	form.AddFrom("Item", "Colour", colourByID("Kind", 1, 2, 16)), // fruit, cereal and toys
	form.AddFrom("Animal", "Colour", colourByID("Species", 4)),   // passing mates

	// Bodies and senses.
	form.Add("Body", "Anatomy", map[string]any{"Sight": 3, "Sprint": 2, "Burn": 1_000_000, "Bite": 1_000_000, "Hide": 1_000_000}),
	form.Add("Body", "Spared", 0),
	form.Add("Body", "Celibate", false),
	form.Add("Poison", "ByColour", false),
	form.Renumber("Sense"),
	form.Renumber("FeltSense"),
	form.Grow("Senses", "Levels", nil),
	form.Grow("Body", "Felt", nil),
	form.Add("Utterance", "Addressee", ""),

	// The plains.
	form.Add("Body", "Meals", nil),
	form.Add("Body", "Unmated", nil),
	form.Add("Embryo", "Energy", nil),
	form.Add("Item", "Killer", nil),
	form.Add("Physiology", "Calling", nil),
	form.Add("MutationRates", "Trait", nil),
	form.Add("Taxonomy", "Matings", nil),

	// Creatures and brains.
	form.Rename("Mutation", "Cause", "Kind"),
	form.Rename("Condition", "It", "Attended"),
	form.Rename("DendriteClass", "Migrant", "LastRewired"),
	form.Add("Brain", "Tracts", []any{}),
	form.Add("Brain", "Lesioned", nil),
	form.Add("Condition", "Name", nil),
	form.Add("Condition", "NameFades", nil),
	form.Add("Condition", "CueWords", nil),
	form.Add("Condition", "Overlooked", nil),

	// Breeding by nature.
	form.Rename("WildRun", "Ledger", "Totals"),
	form.Rename("Totals", "Hall", "BestParents"),
	form.Add("Totals", "StudBook", nil),
	form.Rename("Member", "Specimen", "Profile"),
	form.Rename("Member", "Earlier", "PriorGenerations"),
	form.Rename("Parent", "Earlier", "PriorGenerations"),
	form.AddFrom("Visitor", "Seed", func(old *form.Record) any { return form.Get[uint64](old, "Body") }),
	form.Add("Visitor", "Sensed", nil),

	// Islands.
	form.Rename("Island", "Outlook", "Standings"),
	form.Rename("Migrant", "Specimen", "Profile"),
	form.Rename("Progress", "Form", "TrialScores"),

	// Breeding by trial.
	form.Rename("TrialRun", "Stud", "Breeder"),
	form.Rename("TrialRun", "Form", "Scores"),
	form.Add("TrialSettings", "NoLearning", false),
	form.Rename("Breeder", "Stock", "Base"),
	form.Rename("Trait", "Nudge", "LeastFelt"),
}

// colourByID deals the six colours out among the things of some kinds.
func colourByID(key string, kinds ...int) func(old *form.Record) any {
	return func(old *form.Record) any {
		if !slices.Contains(kinds, form.Get[int](old, key)) {
			return 0
		}
		return 1 + form.Get[uint64](old, "ID")%6
	}
}
