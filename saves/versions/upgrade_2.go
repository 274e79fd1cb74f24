package versions

import "savannah/saves/form"

// toVersion2 names records as 1.form does. Its order does not matter, so it is
// grouped by subject. Values are written out, since the engine's may change.
var toVersion2 = []form.Step{
	// Checkpoints.
	form.Add("Label", "FirstVersion", 1),
	form.Add("Label", "Superseded", nil),
	form.Add("Plan", "NoLearning", false),

	// Settings.
	form.Convert("Valley", "SeasonSteps", func(old *form.Record) any {
		if steps := form.Get[int](old, "SeasonSteps"); steps >= 10 || form.Get[bool](old, "Enabled") {
			return steps
		}
		return 1000 // outside the valley it was unused, and unchecked
	}),

	// The world.
	form.Drop("World", "Version"),

	// Bodies and senses.
	form.Add("Body", "Anatomy", map[string]any{"Sight": 3, "Sprint": 2, "Burn": 1_000_000, "Bite": 1_000_000, "Hide": 1_000_000}),

	// Creatures and brains.
	form.Rename("Mutation", "Cause", "Kind"),
	form.Rename("Condition", "It", "Attended"),
	form.Rename("DendriteClass", "Migrant", "LastRewired"),

	// Breeding by nature.
	form.Rename("WildRun", "Ledger", "Totals"),
	form.Rename("Totals", "Hall", "BestParents"),
	form.Rename("Member", "Specimen", "Profile"),
	form.Rename("Member", "Earlier", "PriorGenerations"),
	form.Rename("Parent", "Earlier", "PriorGenerations"),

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
