package study_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/internal/breeding"
	"savannah/internal/cluster"
	"savannah/internal/study"
	"savannah/saves/runs"
)

func design(text string) (study.Design, error) {
	f, err := study.Parse([]byte(text))
	if err != nil {
		return study.Design{}, err
	}
	return f.Design(".", study.Sizes{})
}

func TestTheExampleCrossesEvolutionWithLearning(t *testing.T) {
	d, err := study.Load("../../examples/ackley-littman.toml", study.Sizes{})
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[[2]bool]bool{}
	for _, treatment := range d.Treatments {
		kinds[[2]bool{treatment.Plan.NoLearning, treatment.Plan.Settings.Mutation == genome.Rates{}}] = true
	}
	if len(kinds) != 4 {
		t.Errorf("its treatments are %v", kinds)
	}
}

func TestASlipInTheFileIsNamed(t *testing.T) {
	const one = "\n[[treatment]]\nname = 'a'\n"
	for text, want := range map[string]string{
		"days = 1":                                       "from 1 to 32 treatments",
		"dayz = 1" + one:                                 `line 1: there is no key "dayz"`,
		"days = 'ten'" + one:                             "line 1: the value must be a whole number",
		"seeds = [1, 1]\ndays = 1" + one:                 "different whole numbers",
		"seeds = 2" + one:                                "would never end",
		"days = 1" + one + one:                           "need names that differ",
		"days = 1" + one + "select = 'exec:true'":        "runs no program",
		"days = 1" + one + "settings.habitat = 'plains'": "the key world",
		"days = 1" + one + "settings.wetness = 1":        "wetness",
		"days = 1" + one + "founders = ['none.gen']":     "none.gen",
	} {
		if _, err := design(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestLentRunsEndAsLocalOnesDo(t *testing.T) {
	d, err := design(`seeds = [2]
population = 4
days = 22
[[treatment]]
name = "stops at a generation"
world = "garden"
generations = 1
select = "blue"
[[treatment]]
name = "dies out"
settings.resources.water = 0
[[treatment]]
name = "outlasts a job"
world = "garden"
`)
	if err != nil {
		t.Fatal(err)
	}
	var results [2]study.Results
	for i, workers := range []cluster.Executor{nil, cluster.Local{}} {
		runner := study.Runner{Dir: t.TempDir(), Cluster: workers, Finished: func(int, *runs.Folder, breeding.Cost) error { return nil }}
		if results[i], err = runner.Run(t.Context(), d); err != nil {
			t.Fatal(err)
		}
	}
	local := results[0].Runs
	if !reflect.DeepEqual(local, results[1].Runs) {
		t.Errorf("here they give\n%v\nand lent\n%v", local, results[1].Runs)
	}
	if len(local[0].Alive) >= 20 || !local[1].Extinct || len(local[2].Alive) != 22 {
		t.Errorf("they did not end as their names say: %v", local)
	}
}

func TestADifferenceIsPairedBySeed(t *testing.T) {
	r := study.Results{Design: study.Design{Seeds: []uint64{1, 2, 3}, Treatments: make([]study.Treatment, 3)}}
	for _, births := range []float64{10, 200, 900, 20, 211, 909, 0, 230, 890} {
		r.Runs = append(r.Runs, study.Outcome{Figures: map[string]float64{"births": births}})
	}
	rows := r.Compare()[0].Rows
	if steady, noisy := rows[1].Difference(), rows[2].Difference(); steady != "higher by 10 ± 2.5" || !strings.HasPrefix(noisy, "no clear") {
		t.Errorf("got %q and %q", steady, noisy)
	}
}

func FuzzParse(f *testing.F) {
	example, err := os.ReadFile("../../examples/ackley-littman.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(example)
	f.Add([]byte("\uFEFFSeeds = [4]\r\nDays = 2\r\n[[Treatment]]\r\nName = 'é'\r\nsettings.toys = 3\r\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		file, err := study.Parse(text)
		if err != nil {
			return
		}
		if d, err := file.Design(t.TempDir(), study.Sizes{}); err == nil && (len(d.Seeds) == 0 || len(d.Treatments) == 0) {
			t.Errorf("%q is a study of nothing", text)
		}
	})
}
