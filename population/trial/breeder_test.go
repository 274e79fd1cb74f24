package trial_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/baseline"
	"savannah/creature"
	"savannah/genome"
	"savannah/genome/text"
	"savannah/population"
	"savannah/population/trial"
	"savannah/world"
)

func Example() {
	settings := trial.DefaultSettings()
	settings.Brood, settings.Lives = 4, 1
	s, err := trial.New(settings, creature.Founder())
	if err != nil {
		panic(err)
	}
	generation, err := s.Breed(context.Background(), population.Runner{})
	fmt.Println(generation.Number, s.Lives, err)
	// Output: 1 15 <nil>
}

// toy is a genome of two links, whose best weights a judge knows.
func toy(t *testing.T, weight float64) *genome.Genome { return toyWithRule(t, weight, "255") }

func toyWithRule(t *testing.T, weight float64, state string) *genome.Genome {
	t.Helper()
	g, err := text.Unmarshal(fmt.Appendf(nil, `%s
[[savannah-lobe]]
name = "toy"
width = 8
state = %q
whole-output = true
[[link]]
each = ["toy[0] -> toy[1] %v", "toy[2] -> toy[3] 0.1"]`, strings.Repeat("[[lobe]]\nwidth = 1\n", 9), state, weight))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// judge scores, with as much noise as a real life has, the nearness of three
// weights to their best. The third belongs to a link that toy lacks.
type judge struct{}

var best = map[[2]uint16]float64{{0, 1}: 70, {2, 3}: -30, {0, 3}: 50}

func merit(g *genome.Genome) float64 {
	weights := map[[2]uint16]float64{}
	for _, link := range g.Express(genome.Male, genome.Baby).Links {
		if link.Gating == genome.Ungated {
			weights[[2]uint16{link.From.Index, link.To.Index}] += float64(link.Weight)
		}
	}
	merit := 40.0
	for ends, weight := range best {
		merit -= math.Abs(weights[ends]-weight) / 5
	}
	return merit
}

func (judge) Score(ctx context.Context, trials []population.Trial) ([][]world.Life, error) {
	results := make([][]world.Life, len(trials))
	for i, trial := range trials {
		g, err := genome.Parse(trial.Mind.Genome)
		if err != nil {
			return nil, err
		}
		for _, seed := range trial.Seeds {
			luck := 2 * rand.New(rand.NewPCG(seed, uint64(i))).Float64()
			results[i] = append(results[i], world.Life{Matings: int(max(merit(g), 0) * luck), Steps: 1})
		}
	}
	return results, ctx.Err()
}

func bred(t *testing.T, s *trial.Breeder, generations int) *trial.Breeder {
	t.Helper()
	for range generations {
		if _, err := s.Breed(t.Context(), judge{}); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func started(t *testing.T, founders ...*genome.Genome) *trial.Breeder {
	t.Helper()
	s, err := trial.New(trial.DefaultSettings(), founders...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBreedingFindsWeightsAndWiringThroughNoise(t *testing.T) {
	founder := toy(t, 0.1)
	s := bred(t, started(t, founder), 120)
	// Weights alone, without the missing link, could reach only 30.
	if before, after := merit(founder), merit(s.Champion); before > 12 || after < 35 {
		t.Errorf("merit went from %.1f to %.1f of 40", before, after)
	}
}

func TestTheBestFounderBecomesTheBase(t *testing.T) {
	poor, good := toy(t, -0.1), toy(t, 1.2)
	if s := bred(t, started(t, poor, good, poor), 1); merit(s.Champion) < merit(good)-1 {
		t.Errorf("the champion's merit is %.1f; the best founder's was %.1f", merit(s.Champion), merit(good))
	}
}

func TestASavedBreederGoesOnAsAnUnbrokenOne(t *testing.T) {
	straight := bred(t, started(t, toy(t, 0.1)), 25)

	broken := bred(t, started(t, toy(t, 0.1)), 12)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := broken.Breed(cancelled, judge{}); !errors.Is(err, context.Canceled) {
		t.Fatalf("a cancelled generation gave %v", err)
	}
	var resumed trial.Breeder
	if err := errors.Join(msgpack.Unmarshal(encoded(t, broken), &resumed), resumed.Validate()); err != nil {
		t.Fatal(err)
	}
	if string(encoded(t, bred(t, &resumed, 13))) != string(encoded(t, straight)) {
		t.Error("the two breeders differ")
	}
}

func encoded(t *testing.T, s *trial.Breeder) []byte {
	t.Helper()
	data, err := msgpack.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTraitsThatDoNotFitTheBaseAreRefused(t *testing.T) {
	s := bred(t, started(t, toy(t, 0.1)), 1)
	s.Traits[0].Gene = 1000
	if s.Validate() == nil {
		t.Error("a trait of no gene was accepted")
	}
}

// fortunate scores as judge does, with a windfall twenty times the size that it owns up to as luck.
type fortunate struct{}

func (fortunate) Score(ctx context.Context, trials []population.Trial) ([][]world.Life, error) {
	results, err := judge{}.Score(ctx, trials)
	for i, lives := range results {
		for j := range lives {
			windfall := rand.New(rand.NewPCG(trials[i].Seeds[j], ^uint64(i))).IntN(2001) - 1000
			lives[j].Matings += 1000 + windfall
			lives[j].Luck.Courtship = world.Fixed(windfall * world.One)
		}
	}
	return results, err
}

func TestLuckIsNotSelected(t *testing.T) {
	s := started(t, toy(t, 0.1))
	for range 60 {
		if _, err := s.Breed(t.Context(), fortunate{}); err != nil {
			t.Fatal(err)
		}
	}
	if after := merit(s.Champion); after < 27 {
		t.Errorf("merit reached only %.1f", after)
	}
}

func TestALinkThatCarriesNothingNeitherDriftsNorGrows(t *testing.T) {
	founder := toyWithRule(t, 0.1, "0")
	if s := bred(t, started(t, founder), 5); s.Base.ID() != founder.ID() {
		t.Errorf("the base changed, and has %d genes", len(s.Base.Genes()))
	}
}

// flankJudge scores free flow by the nearness of one weight to 2.
type flankJudge struct{}

func flankOf(name string) (flank float64) {
	_, rest, _ := strings.Cut(name, ",flank=")
	_, _ = fmt.Sscanf(rest, "%g", &flank) // it stays 0, which fails the test
	return flank
}

func (flankJudge) Score(_ context.Context, trials []population.Trial) (results [][]world.Life, _ error) {
	for _, trial := range trials {
		results = append(results, []world.Life{{Matings: int(100-10*math.Abs(flankOf(trial.Mind.Baseline)-2)) + int(trial.Seeds[0]%5)}})
	}
	return results, nil
}

func TestTuningFindsTheBestWeight(t *testing.T) {
	tuning, err := trial.NewTuning(trial.DefaultSettings())
	for generation := 0; generation < 40 && err == nil; generation++ {
		_, err = tuning.Breed(t.Context(), flankJudge{})
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := baseline.Named(tuning.Best()); err != nil || math.Abs(flankOf(tuning.Best())-2) > 0.2 {
		t.Errorf("tuning made %s, which gives %v", tuning.Best(), err)
	}
}

func TestABaseAtTheLimitOfGenesBreedsOn(t *testing.T) {
	small := toy(t, 0.1)
	genes, filler := small.Genes(), genome.NewGene(&genome.Pigment{})
	full, err := small.With(append(genes, slices.Repeat([]genome.Gene{filler}, genome.MaxGenes-len(genes))...))
	if err != nil {
		t.Fatal(err)
	}
	s := started(t, full)
	s.Settings.Brood = trial.LeastBrood
	if got := len(bred(t, s, 1).Base.Genes()); got != genome.MaxGenes {
		t.Errorf("the base has %d genes", got)
	}
}

// The judge's lives take one step each, so any others are those that measure the links' traffic.
func TestTrafficIsMeasuredWithoutLearningIfThatIsOff(t *testing.T) {
	steps := func(noLearning bool) int64 {
		s := started(t, creature.Founder())
		s.Settings.Brood, s.Settings.NoLearning = 20, noLearning
		return bred(t, s, 1).Steps
	}
	if with := steps(false); with == steps(true) {
		t.Errorf("the base lived %d steps either way", with)
	}
}
