package report_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/text"
	"savannah/internal/report"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves/runs"
)

var tags = regexp.MustCompile(`<[^>]*>`)

// read gives the words of each section of a run's page, by its id.
func read(t *testing.T, f *runs.Folder, watched int) map[string]string {
	t.Helper()
	must(t, f.Save())
	var page strings.Builder
	must(t, report.Write(t.Context(), &page, f.Snapshot, report.Options{Watched: watched}))
	sections := map[string]string{}
	for _, section := range strings.Split(page.String(), `<section id="`)[1:] {
		id, body, _ := strings.Cut(section, `">`)
		body, _, _ = strings.Cut(body, "</section>")
		sections[id] = strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(body, " "))), " ")
	}
	return sections
}

func expect(t *testing.T, words string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !regexp.MustCompile(want).MatchString(words) {
			t.Errorf("%q is not in: %s", want, words)
		}
	}
}

// wired is the founder with more links.
func wired(t *testing.T, links string) *genome.Genome {
	t.Helper()
	g, err := text.Unmarshal(append(text.Marshal(creature.Founder()), "\n[[link]]\neach = ["+links+"]\n"...))
	must(t, err)
	return g
}

func TestAPlantedChangeIsToldInPlainWords(t *testing.T) {
	plan := populationtest.PlainsPlan(6, populationtest.Built(t, genome.Build{genome.BodySize: -128}))
	plan.FounderNames = []string{"<b>.toml"}
	expect(t, read(t, create(t, plan), 8)["story"], `the built-in founder, the creatures hatched from <b>\.toml .*are tiny`, "a smaller body")

	f := create(t, populationtest.Plan(6))
	_, err := f.Run.(*wild.Run).Adopt(population.Individual{Name: "Kito", Genome: wired(t, `"den.here -> rest 1"`)})
	must(t, err)
	expect(t, read(t, f, 8)["story"], "genes of the adopted Kito .*stay in their dens far more", "they show no clear difference")
}

func TestAMutationIsTestedByUndoingIt(t *testing.T) {
	f := create(t, populationtest.Plan(4, wired(t, `"always -> freeze 3"`)))
	populationtest.Live(f.Run, 1)
	expect(t, read(t, f, 10)["sweeps"], "They sit still far more", "10 carriers were raised")
}

func TestTheTimelineTellsOfADroughtAndAnEnd(t *testing.T) {
	plan := populationtest.Plan(20, creature.Founder(), populationtest.Ageless(t))
	plan.FounderNames = []string{"founder", "ageless"}
	plan.Settings.Schedule = []population.Period{{FromDay: 2, Changes: []population.SettingChange{{Key: "resources.water"}}}}
	f := create(t, plan)
	populationtest.Live(f.Run, 1)
	expect(t, read(t, f, 0)["story"], `descend [45]\d% from founder and [45]\d% from ageless`)
	for !f.Run.Progress().Extinct {
		must(t, f.Run.Advance(t.Context()))
	}
	page := read(t, f, 0)
	expect(t, page["timeline"], "20 founders hatched.* day 2 The schedule set water to 0% of the standard.*Extinction")
	expect(t, page["guide"], "Last seen on day 1. It began with the run")
	expect(t, page["story"], "the last of them died out, chiefly from thirst")
}

func TestAPlayersEmptyGardenHasNoFounders(t *testing.T) {
	plan := populationtest.Plan(4)
	plan.Empty, plan.Settings.World.Life = true, plan.Settings.World.Life.ForPets()
	f := create(t, plan)
	expect(t, read(t, f, 0)["timeline"], "nobody in it")
	_, err := f.Run.(*wild.Run).Adopt(population.Individual{Name: "Kito", Genome: creature.Founder()})
	must(t, err)
	if page := read(t, f, 2); !strings.Contains(page["timeline"], "Kito was adopted") || strings.Contains(page["story"], "descend") {
		t.Errorf("it says %s %s", page["story"], page["timeline"])
	}
}
