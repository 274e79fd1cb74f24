// Package report writes an account of a run as one self-contained
// page, with no scripts and nothing to fetch.
//
// Each section has a file that gathers its figures from the run's past, and a template of
// the same name in page/ that lays them out. Those that compare behaviour add to a
// watchList, which is carried out once, before story.go sums the page up.
package report
