// Package tables writes results as CSV and Newick, for other tools.
//
//   - List the tables that a run has: Of.
//   - Write one of them: WriteStatistics, WritePedigree, WriteNewick and their kin.
//   - Write scored lives: WriteLives. Write the runs of a study: WriteStudy.
package tables
