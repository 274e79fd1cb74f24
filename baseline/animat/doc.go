// Package animat holds two learning minds that Guillot and Meyer (1994) describe:
// Halperin's pools and Donnart and Meyer's [Planner].
//
// The form of Halperin's learning rule is ours. When a releaser stops, its synapse moves 30% of
// the way to 1 if that is within four steps of the stimulus stopping, and to 0 if not. Weakened
// synapses creep back. The animat is born with equal synapses from eight kinds of sight, and
// its other behaviours are those of drives.
//
// In the planner these are ours: eight moves in place of three, skirting an obstacle as a
// reflex, the arithmetic of the rules' strengths, and errands chosen as by drives. The
// paper's second maze is a double spiral, where ours walls off both ways round the first.
package animat
