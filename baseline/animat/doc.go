// Package animat holds two learning minds that Guillot and Meyer (1994) describe:
// Halperin's pools and Donnart and Meyer's [Planner].
package animat
