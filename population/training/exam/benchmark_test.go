package exam

import (
	"testing"

	"savannah/creature"
	"savannah/population/training"
)

func BenchmarkExam(b *testing.B) {
	class := training.Class{Make: training.Adults(creature.Founder(), 0), Creatures: 30, Seed: 1}
	for b.Loop() {
		if _, err := Sit(b.Context(), class); err != nil {
			b.Fatal(err)
		}
	}
}
