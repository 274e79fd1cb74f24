// Package versions holds the form of every version of the binary files, and
// the upgrades between them. Nothing else knows any version but the present.
//
//   - Read a value of any version: NewDecoder.
//   - Choose the version to write: Present, or Oldest.
//   - Change what is saved: add a step to the newest upgrade, and run go generate.
//
// # Changing what is saved
//
// Change the Go type, and run go generate here. That rewrites the present form, which also
// settles a merge conflict in it, and names the steps that its upgrade lacks. Add them to
// the newest upgrade, naming each record as the older form does. A new field Altitude in
// world.Square, say, needs one line to give its value in older files:
//
//	form.Add("Square", "Altitude", 0),
//
// Package form has a step for each kind of change. Renaming or moving a Go type needs
// none, and nor does a new value at the end of an enumeration. Write values out as plain
// data, because the engine's defaults may change and an upgrade may not. An upgrade cannot
// see an enumeration that is kept in a plain number or as bits, such as Instinct.Verb and
// Condition.RecentlySeen, so renumbering one needs a Convert there.
//
// Tests fail if the engine's types differ from the present form, if steps and differences
// do not match, or if a released form is edited. At a release, add the form's SHA-256 to
// released in present_test.go, and that of any new migration to saves/history/migrate_test.go.
// The generator then refuses the form, and the next change raises Present.
//
// # Other formats
//
//   - A run's history has its version in SQLite's user_version. Add the next script to
//     saves/history/migrations, or add to an unreleased one, and fill the column in tables.go.
//   - A new key of the settings needs its step here, and settingsVersion raised once for the
//     release. A key that a file lacks has its standard value, so a new meaning takes a new key.
//   - A genome's text has the key format, and its bytes have their tag.
//   - A program may open with a line such as "; program format 2", which saves.LoadProgram
//     reads before it parses the rest. Without one it is format 1.
package versions

//go:generate go test -run TestThePresentFormIsWhatIsWritten -rewrite-unreleased
//go:generate go test -run TestEveryDifferenceHasItsStep
