// Package versions holds the form of every version of the binary files, and
// the upgrades between them. Nothing else knows any version but the present.
//
//   - Read a value of any version: NewDecoder.
//   - Choose the version to write: Present, or Oldest.
//   - Change what is saved: add a step to the newest upgrade, and run go generate.
//
// docs/format-forms.md is the manual.
package versions

//go:generate go test -run TestThePresentFormIsWhatIsWritten -rewrite-unreleased
//go:generate go test -run TestEveryDifferenceHasItsStep
