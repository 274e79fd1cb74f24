package saves_test

import (
	"errors"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"savannah/baseline"
	"savannah/creature"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/internal/savestest"
	"savannah/world"
)

func TestPrintedSettingsReadBack(t *testing.T) {
	for _, name := range world.Names() {
		want, err := saves.LoadSettings(name)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := saves.UnmarshalSettings(saves.MarshalSettings(want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s came back as %+v, %v", name, got, err)
		}
	}
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	want := population.SettingsFor(world.Standard())
	want.World.Name, want.Population, want.World.Resources.Water, want.Mutation.Slip = "custom", 50, 2, 0.5
	want.World.Altered.Motor = true
	const clean = "population = 50\n[resources]\nwater = 2.0\n[mutation]\nslip = 0.5\n[altered]\nmotor = true\n"
	for name, text := range map[string]string{
		"clean":      clean,
		"BOM":        "\ufeff" + clean,
		"CRLF":       strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		"upper case": strings.ToUpper(clean),
		"UTF-16":     "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"dotted":     "population = 50\nresources.water = 2\nmutation = {slip = 0.5}\nAltered.Motor = True",
		"Latin-1":    "# s\xe9cheresse\n" + clean,
		"everything": "\ufeff" + strings.ReplaceAll(strings.ToUpper(string(saves.MarshalSettings(want))), "\n", "\r\n"),
	} {
		if got, err := saves.UnmarshalSettings([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestBadSettingsAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"size = 30\n[resources]\nwter = 1": `line 3: no setting is called "resources.wter"; did you mean "resources.water"?`,
		"\n[danger]\nhazards = 1":          `line 2: no setting is called "danger"; did you mean "dangers"?`,
		"[dangers]\n\nhazards = -1":        "line 3: dangers.hazards is -1; it must be from 0 to 10",
		"[mutation]\npoint = nan":          "line 2: mutation.point is NaN",
		"novelty = 1\nversion = 99":        "line 2: made by a newer Savannah",
		"version = 0":                      "line 1: version must be from 1",
		"a=" + strings.Repeat("{a=", 10_000) + "1" + strings.Repeat("}", 10_000): `line 1: no key is as long as "a.a.a.`,
		" \n":                                    "the file is empty",
		"size = 3":                               "line 1: size is 3",
		"population = 0":                         "line 1: population is 0",
		"size = 30.5":                            "line 1: size must be a whole number",
		"[resources]\nfruit = 'lots'":            "line 2: resources.fruit must be a number",
		"size = 30\nSize = 40":                   "line 2: size was already given on line 1",
		"size = 30\n[resources]\nwater = 0,5":    "line 3: this is not TOML",
		"toys = 1\nsize = 99999999999999999999":  "line 2: ",
		"toys = 1\nsize =":                       "line 2: this is not TOML",
		"toys = 1\ndangers = {weather = 100.0}":  "line 2: dangers.weather is 100",
		"[[resources]]\nwater = 1\nfruit = 1.0 ": "line 1: resources must be a [heading]",
	} {
		if _, err := saves.UnmarshalSettings([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80q gave %v, want %s", text, err, want)
		}
	}
}

func TestAGenomeAndSettingsAreNotTakenForEachOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "founder.toml")
	savestest.NoError(t, saves.WriteGenome(path, saves.KeepExisting, creature.Founder(), nil))
	if _, err := saves.LoadSettings(path); !errors.Is(err, envelope.ErrWrongKind) {
		t.Errorf("a genome as settings gave %v", err)
	}
	if _, err := saves.Load(filepath.Join(versionOne, "settings.toml")); err == nil || !strings.Contains(err.Error(), "give it to --world") {
		t.Errorf("settings as a genome gave %v", err)
	}
	if _, err := saves.Decode([]byte("[[schedule]]\nfrom-day = 3\nresources.water = 0.3\n")); err == nil || !strings.Contains(err.Error(), "give it to --world") {
		t.Errorf("a schedule as a genome gave %v", err)
	}
}

// FuzzSettings lives a few steps, alone and in company, in whatever world is accepted.
func FuzzSettings(f *testing.F) {
	f.Add([]byte("population = 3\nsize = 9\nroom = 4\nden-spacing = 5\ntoys = 2\n[altered]\nmotor = true\nperception = true\nnavigation = true\n"))
	f.Add([]byte("\ufeffName = 'dry'\r\nresources = {water = 0, fruit = 10, regrowth = 0.01, mates = 9}\r\n[Dangers]\r\nhazards = 9.5\r\ndamage = 1e1\r\nweather = 10\r\n"))
	f.Add([]byte("[valley]\nenabled = true\napple-rate = 1\nburn = 0\nseason-steps = 10\n[life]\ngrowth-steps = 1\negg-cost = 0\n[mutation]\nslip = 1\n"))
	f.Add(saves.MarshalSettings(population.SettingsFor(world.Standard())))
	f.Add([]byte(drought))
	mind, err := baseline.Named("random")
	savestest.NoError(f, err)
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := saves.UnmarshalSettings(text)
		if err != nil {
			return
		}
		if again, err := saves.UnmarshalSettings(saves.MarshalSettings(s)); err != nil || !reflect.DeepEqual(again, s) {
			t.Fatalf("%+v came back as %+v, %v", s, again, err)
		}
		for _, settings := range []world.Settings{s.World, s.World.Shared(s.Population)} {
			settings.Size = min(settings.Side(), 30) // a larger map is only slower
			w, err := world.New(settings, 1)
			savestest.NoError(t, err)
			_, err = w.Add(world.NewBody(world.Male, 0), mind(1))
			savestest.NoError(t, err)
			for range 20 {
				w.Step()
			}
		}
	})
}

func TestUnusedSeasonsMayHaveNoLength(t *testing.T) {
	const short = "[valley]\nseason-steps = 0\n"
	if _, err := saves.UnmarshalSettings([]byte(short)); err != nil {
		t.Errorf("the savannah gave %v", err)
	}
	if _, err := saves.UnmarshalSettings([]byte(short + "enabled = true\n")); err == nil {
		t.Error("the valley took seasons of no length")
	}
}

// Raised without need, the version shuts 0.1.0 out. Left alone, it has 0.1.0 call a new key a misspelling.
func TestTheVersionOfSettingsRisesWithTheirKeys(t *testing.T) {
	printed := saves.MarshalSettings(population.SettingsFor(world.Standard()))
	keys := func(text []byte) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`(?m)^[\w.[-]+`).FindAllString(string(text), -1)))
	}
	same := slices.Equal(keys(printed), keys(savestest.ContentOf(t, "testdata/0.1.0/shared/settings.toml")))
	if first := strings.Contains(string(printed), "\nversion = 1\n"); first != same {
		t.Errorf("the keys are those of 0.1.0: %v; settingsVersion is 1: %v; make the two agree", same, first)
	}
}

func TestAFileStartsFromItsHabitatsOwnValues(t *testing.T) {
	for text, name := range map[string]string{"HABITAT = 'Plains'": "plains", "toys = 0": "standard"} {
		got, err := saves.UnmarshalSettings([]byte(text))
		want, _ := saves.LoadSettings(name)
		if want.World.Name = "custom"; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", text, got, err)
		}
	}
}
