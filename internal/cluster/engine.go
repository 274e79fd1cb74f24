package cluster

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"runtime/debug"
	"sync"

	"savannah/baseline"
	"savannah/creature"
	"savannah/genome"
	"savannah/internal/packed"
	"savannah/population"
	"savannah/population/islands"
	"savannah/saves/versions"
	"savannah/world"
)

// engine names a version of the simulation. Only equal engines work together.
type engine string

// thisEngine joins the version that Go stamped on the program to fingerprints
// of its saved form and of what it does, for a build from edited or unversioned source has no stamp of its own.
var thisEngine = sync.OnceValues(func() (engine, error) {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	sum, err := fingerprint()
	return engine(fmt.Sprintf("%s/%d/form-%s/%x", version, payloadEnvelope.Version, versions.Fingerprint(), sum)), err
})

// fingerprint hashes a life of each built-in mind, a day on a tiny island, and
// the keys of the messages, which follow the names of their fields.
func fingerprint() ([]byte, error) {
	ctx, runner, founder := context.Background(), Local{population.Runner{Workers: 1}}, creature.Founder()
	trials := []population.Trial{{Mind: population.GenomeCandidate(founder), World: world.Standard(), Seeds: []uint64{1}}}
	for _, name := range baseline.Names() {
		trials = append(trials, population.Trial{Mind: population.Candidate{Baseline: name}, World: world.Standard(), Seeds: []uint64{1}})
	}
	lives, err := runner.Score(ctx, trials)
	if err != nil {
		return nil, err
	}
	plan := population.Plan{
		By: population.ByNature, Settings: population.SettingsFor(world.Standard()), Islands: population.IslandsOf(2), Founders: []*genome.Genome{founder},
	}
	plan.Settings.Population = 2
	results, err := runner.Execute(ctx, []islands.Job{{Plan: plan, Island: 1, LastDay: 1}})
	if err != nil {
		return nil, err
	}
	var keys bytes.Buffer
	if err := packed.Encode(&keys, []any{job{Islands: make([]islands.Job, 1)}, result{Islands: make([]islands.Result, 1)}}); err != nil {
		return nil, err
	}
	sum := sha256.Sum256(fmt.Append(results[0].State, lives, keys.Bytes()))
	return sum[:6], nil
}

// token stands for the engine in subjects and consumers' names, which allow few characters.
func (e engine) token() string {
	sum := sha256.Sum256([]byte(e))
	return fmt.Sprintf("%x", sum[:8])
}

// subjects begins the subject of every job for this engine. A worker takes no others.
func (e engine) subjects() string { return jobSubjects + e.token() + "." }
