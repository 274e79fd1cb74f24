// Package released holds only tests. They open the files that each release
// wrote, in saves/testdata, and compare what is restored with what that release held.
package released
