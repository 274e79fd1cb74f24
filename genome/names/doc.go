// Package names is the one vocabulary of names and units for what genes say.
// Whatever it writes, it reads back in lower case.
//
//   - Numbered things: a [List] such as [Chemicals], [Drives], [Events] or [Stages].
//   - Units: [Rate], [HalfLife], [Weight], [Doses].
//   - Notations: [Rule], [Equation], [Brain.Link], [Brain.Binding].
//   - One genome's lobes, cells and loci: [Of], then [Brain.Lobe], [Brain.Cell], [Brain.Locus].
//   - An error that suggests the right name: [Unknown].
package names
