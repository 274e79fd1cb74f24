// Package text is the TOML form of a genome, for editing by hand and keeping in
// version control. It loses nothing; docs/format-toml.md is its manual.
//
//   - Read it: [Unmarshal]; a fault on a line is an [Error]. Spot it: [Recognise].
//   - Write it: [Marshal], and [CheckSize] for whether it can be read back.
//   - List one gene's keys and values: [Fields].
package text
