// Package trial breeds by trial, as a breeder would: genomes live lone lives,
// and the better they do the more of them goes into the next generation.
//
// One life says little, so no single winner is trusted. Each generation is a
// brood of twins, mutated in opposite directions from one base genome and tried
// on the same seeds, less their luck. The next base is blended from all of them,
// each by its margin over its twin. New links are tried the same way, and pruned
// if they stay weak. Every so often the best are compared on fresh seeds, which
// is called a show, and the winner is champion.
//
//   - Start: New, with Settings from DefaultSettings.
//   - Breed: Breeder.Breed, one generation at a time, on any population.Scorer.
//   - See how it goes: Breeder.Champion, and the Generation that Breed returns.
//   - Breed in a run folder: Start and Resume give a Run, which is a population.Run.
//   - Give free flow the same selection: NewTuning.
//   - Save: a Breeder is plain data; check a loaded one with Breeder.Validate.
package trial
