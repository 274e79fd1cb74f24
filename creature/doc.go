// Package creature brings a genome to life as a world.Organism. It is the body
// between the world and the genes: senses in, the brain's choice out, and what
// food does. It supplies by hand the reflex that carries out each verb, and the
// lexicon. What is worth doing is left to the genes and to experience.
//
//   - Make one: [Hatch], then [Creature.GrowTo] for an adult. [Founder] and
//     [Champion] are the built-in genomes, and [VaryLooks] gives one looks of its own.
//   - Let it live: [Creature.Act] and [Creature.Physiology], which a world calls.
//   - Copy or save it: [Creature.Clone], [Creature.State], [Restore].
//   - Make a control: [Creature.SetLearning], [Creature.Lesion], [Creature.HoldAge].
//   - Look inside: [Creature.Why], [Creature.Habits], [Creature.Credit], [Creature.Feelings],
//     [Creature.Drives], [Creature.Chemicals], [Creature.Brain].
//   - Foresee its life: [Milestones], [Creature.StepsLeft].
//   - Talk to it: [Meanings], [Creature.SetName], [Creature.Vocabulary], [Creature.Speech].
package creature
