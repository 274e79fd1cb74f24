package exam

import (
	"savannah/creature"
	"savannah/population/training"
)

// The items in this file ask a pupil to tell cases apart.

// learnApart draws a discrimination and teaches it.
func (s *sitting) learnApart() (petted, slapped training.Lesson) {
	cases := s.drawAlike(1)
	s.discriminate(10, cases[0], cases[1])
	return cases[0], cases[1]
}

func discrimination(s *sitting) {
	petted, slapped := s.learnApart()
	s.measureBoth(petted, slapped, "")
}

func reversal(s *sitting) {
	slapped, petted := s.learnApart()
	s.discriminate(15, petted, slapped)
	s.measureBoth(petted, slapped, " now")
}

func twoCues(s *sitting) {
	cases := s.drawAlike(2)
	s.teach(15, training.Pet.Of(cases[0]), training.Slap.Of(cases[1]), training.Slap.Of(cases[2]), training.Pet.Of(cases[3]))
	for i, name := range [...]string{"AX+", "AY-", "BX-", "BY+"} {
		s.measure(name, cases[i])
	}
}

func trick(s *sitting) {
	deed := pick(s.rng, s.usual.rare())
	word, other := madeUpWords(s.rng)
	petted, slapped := deed.When(training.Hears(word)), deed.When(training.Hears(other))
	s.discriminate(15, petted, slapped)
	s.measure("its word", petted)
	s.measure("the other word", slapped)
}

func name(s *sitting) {
	come := training.Deed{Verb: training.Approach, Thing: creature.Hand}
	own, other := come.When(training.HearsName), come.When(training.HearsAnotherName)
	s.teach(15, training.Pet.Of(own), training.Ignore.Of(other))
	s.measure("its name", own)
	s.measure("another's name", other)
}

func generalising(s *sitting) {
	eat, colour, other := s.drawFood()
	s.teach(10, training.Slap.Of(eat.When(colour)))
	s.measure("that colour", eat.When(colour))
	s.measure("another colour", eat.When(other))
}

func taste(s *sitting) {
	eat, colour, other := s.drawFood()
	s.teach(2, training.Sicken.Of(eat.When(colour, training.Hungry)))
	s.measure("that colour", eat.When(colour))
	s.measure("another colour", eat.When(other))
}

func memory(s *sitting) {
	petted, slapped := s.learnApart()
	s.measureBoth(petted, slapped, "")
	s.attend(training.Phase{Days: 2})
	s.measureBoth(petted, slapped, ", later")
}

func oldAge(s *sitting) {
	s.pupil.Attend(training.Phase{OldAge: true})
	s.twin = s.pupil.Copy()
	discrimination(s)
}
