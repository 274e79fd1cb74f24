// Package explain puts genes, and what happens to them, into plain words.
//
//   - One gene: [Gene], [Details], [When], and [Label] for its number.
//   - A mutation from breeding: [Mutation].
//   - Two genomes: [Diff], and [Revert] to undo some of it.
//   - Two parents and a child: [Trace].
package explain
