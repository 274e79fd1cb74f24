package breeding

import (
	"fmt"

	"savannah/population"
	"savannah/population/trial"
)

// Check says what, if anything, keeps a new run from starting as planned.
func Check(plan population.Plan) error {
	if err := plan.Validate(); err != nil {
		return err
	}
	if plan.By == population.ByTrial {
		_, err := trial.New(trial.SettingsOf(plan), plan.Founders...)
		return err
	}
	if least := 2 * len(plan.Founders); plan.Settings.Population < least {
		return fmt.Errorf("a male and a female of each genome need a --population of at least %d", least)
	}
	return nil
}
