// Package report writes an account of a run as one self-contained
// page, with no scripts and nothing to fetch.
//
// Each section has a file that gathers its figures from the run's history, and
// a template of the same name in page/ that lays them out.
package report
