// Package populationtest makes small runs and altered founders for tests.
//
//   - Start a run and live in it: Plan, PlainsPlan and Live.
//   - Keep a fuzzer to runs that are quick: Small.
//   - Alter the founder: Without, Built, Leaving, Ageless and Precocious.
package populationtest
