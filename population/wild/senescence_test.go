package wild_test

import (
	"testing"

	"savannah/genome"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/world"
)

func TestSenescenceIsRecordedAtTheLastStageOfLife(t *testing.T) {
	w, err := wild.New(populationtest.Plan(2), 1)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	elder := w.Members()[0]
	elder.Creature.GrowTo(genome.Dead)
	for i := 0; i < world.DaySteps && w.Member(elder.ID) != nil; i++ {
		w.Step()
	}
	deaths := w.TakeRecords().Deaths
	if len(deaths) != 1 || deaths[0].Cause != population.Senescence || deaths[0].Stage != genome.Senile || !w.Senesced(elder.Body) {
		t.Errorf("the deaths are %+v", deaths)
	}
}
