package text_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/cases"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"pgregory.net/rapid"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/names"
	"savannah/genome/text"
)

func mustRoundTrip(t interface{ Fatalf(string, ...any) }, g *genome.Genome) {
	back, err := text.Unmarshal(text.Marshal(g))
	if err != nil {
		t.Fatalf("%v", err)
	}
	for i := range min(g.Len(), back.Len()) {
		if g.Gene(i).Bytes() != back.Gene(i).Bytes() {
			t.Fatalf("%v was % x and came back as % x", g.Header(i), g.Gene(i).Bytes(), back.Gene(i).Bytes())
		}
	}
	if !bytes.Equal(back.Bytes(), g.Bytes()) {
		t.Fatalf("the genome came back with %d genes and %d bytes, not %d and %d", back.Len(), len(back.Bytes()), g.Len(), len(g.Bytes()))
	}
}

func TestRealGenomesRoundTrip(t *testing.T) {
	for name := range genometest.RealFiles(t, "c1/*.gen") {
		t.Run(name, func(t *testing.T) {
			g := genometest.Real(t, "c1/"+name)
			mustRoundTrip(t, g)
		})
	}
}

func TestMutantsRoundTrip(t *testing.T) {
	mutants := genometest.Mutants(genometest.Sample(t))
	rapid.Check(t, func(t *rapid.T) { mustRoundTrip(t, mutants.Draw(t, "genome")) })
}

func TestTheLongestPatchRoundTrips(t *testing.T) {
	raw := append([]byte{3, 0, 1, 0, 0, 0xff}, bytes.Repeat([]byte{0xff}, genome.SavannahTag.Meanings().Size(genome.KindSavannahLobe))...)
	gene, err := genome.SavannahTag.Meanings().RawGene(raw)
	if err != nil {
		t.Fatal(err)
	}
	g, err := genome.Assemble(genome.SavannahTag, []genome.Gene{gene}, "")
	if err != nil {
		t.Fatal(err)
	}
	mustRoundTrip(t, g)
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	withTail, err := genome.Parse(append(genometest.Norn(t).Bytes(), bytes.Repeat([]byte{0xab}, 100)...))
	if err != nil {
		t.Fatal(err)
	}
	for _, clean := range []string{genometest.SampleText, string(text.Marshal(withTail))} {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		windows, want := strings.ReplaceAll(clean, "\n", "\r\n"), genometest.FromText(t, clean).Bytes()
		for name, saved := range map[string]string{
			"BOM": "\uFEFF" + clean, "UTF-16": wide, "CRLF": windows, "capitals": strings.ToUpper(clean),
			"BOM, CRLF and title case": "\uFEFF" + cases.Title(language.English).String(windows),
			"blank lines":              strings.ReplaceAll(clean, "\n", " \n\n"),
			"a Latin-1 comment":        "# caf\xe9\n" + clean,
		} {
			if !text.Recognise([]byte(saved)) || !bytes.Equal(genometest.FromText(t, saved).Bytes(), want) {
				t.Errorf("%s reads differently", name)
			}
		}
	}
}

func TestALeadingZeroDoesNotMeanOctal(t *testing.T) {
	if genometest.Sample(t, `"64-96"`, `"064-096"`, "rest = 80", "rest = 0x50").ID() != genometest.Sample(t).ID() {
		t.Error("it reads differently")
	}
}

func TestErrorsGiveTheLineAndTheFix(t *testing.T) {
	for _, c := range [][3]string{
		{"2 glucose", "2 glucos", `did you mean "glucose"`},
		{"2 glucose", "20 glucose", "from 1 to 16"},
		{"starch ->", "starch >", "no arrow"},
		{"rest = 80", "rest = 300", "from 0 to 255"},
		{"rest = 80", "reest = 80", `did you mean "rest"`},
		{"rest = 80", "rest = 80 80", "not valid TOML"},
		{"rest = 80", "width = 80", "set twice"},
		{"rest = 80", "rest = [80]", "cannot be a list"},
		{"variant = 3", "varient = 3", `did you mean "variant"`},
		{"[[emitter]]", "[[emiter]]", `did you mean "emitter"`},
		{"[[emitter]]", "[emitter]", "double brackets"},
		{`"state PLUS type0"`, `"state PLUS excite"`, "[[savannah-lobe]]"},
		{`"anded0"`, `"anded0 TIMES 128"`, "no constant"},
		{`source = "concept"`, `source = "concepts"`, `did you mean "concept"`},
		{"drives.thirst", "drive.thirst", `did you mean "drives.thirst"`},
		{"move 0.5 same", "move 0.5", "is a ring"},
		{"seek-water 1.5", "seek-water 15", "from -4 to 4"},
		{"seek-water 1.5", "seek-watr 1.5", `did you mean "seek-water"`},
		{"sense water x9", "sense water x13", "enlarge the lobe"},
		{"generic x8", "generic x4000000000", "limit of 255"},
		{"action drink", "action drnk", `did you mean "drink"`},
		{"actions[8]", "actions[9]", "actions[0] to actions[8]"},
		{`"27 ticks"`, `"fast"`, "half-life"},
		{"drive.thirst + att", "concept[3] + att", "cannot reach"},
	} {
		line := 1 + strings.Count(genometest.SampleText[:strings.Index(genometest.SampleText, c[0])], "\n")
		_, err := text.Unmarshal([]byte(genometest.Edit(t, genometest.SampleText, c[0], c[1])))
		if fault, ok := errors.AsType[*text.Error](err); !ok || fault.Line != line || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q on line %d", c[1], err, c[2], line)
		}
	}
}

func TestWrittenTextIsRefusedIfCutOrNewer(t *testing.T) {
	g := genometest.Sample(t)
	written := text.Marshal(g)
	for n := range written {
		if got, err := text.Unmarshal(written[:n]); err == nil && got.ID() != g.ID() {
			t.Fatalf("cut to %d bytes, it gave another genome", n)
		}
	}
	if _, err := text.Unmarshal([]byte("format = 2\nnovelty = [1]\n[[gland]]")); !errors.Is(err, genome.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestAnEditOverrulesRawBytes(t *testing.T) {
	const source = "[[appearance]]\npart = 'tail'\nraw = '7=13'\nvariant = "
	for variant, want := range map[string]byte{"3": 13, "4": 4} {
		if got := genometest.FromText(t, source+variant).Gene(0).Bytes()[7]; got != want {
			t.Errorf("variant %s is stored as %d, want %d", variant, got, want)
		}
	}
}

func TestOmittedIDsAreDistinctAndSurviveAnInsertion(t *testing.T) {
	before := genometest.Sample(t)
	after := genometest.Sample(t, `"thirst -> seek`, `"fat -> drink 1", "fat -> drink 2", "thirst -> seek`)
	seen := map[genome.Identity]bool{}
	for i := range after.Len() {
		seen[after.Header(i).Identity] = true
	}
	if want := 2 / float64(after.Len()); len(seen) != after.Len() || genome.Distance(before, after) != want {
		t.Errorf("%d identities for %d genes, at distance %v", len(seen), after.Len(), genome.Distance(before, after))
	}
}

func TestTheManualShowsTheSampleAndEveryName(t *testing.T) {
	page, err := os.ReadFile("../../docs/format-toml.md")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(page, []byte(genometest.SampleText)) {
		t.Error("its example is not genometest/sample.toml")
	}
	for _, list := range []*names.List{names.Chemicals, names.Verbs, names.Objects, names.GeneralSenses, names.Events, names.Shapes} {
		for i := range list.Len() {
			name := strings.TrimSuffix(strings.TrimSuffix(list.Name(i), "-raiser"), "-reducer")
			if numbered := strings.TrimRight(name, "0123456789"); !strings.HasSuffix(numbered, "-") && !bytes.Contains(page, []byte(name)) {
				t.Errorf("docs/format-toml.md lacks %q", name)
			}
		}
	}
}

func TestRealMutantsAndHybridsRoundTrip(t *testing.T) {
	mutants := genometest.Mutants(genometest.Sample(t), genometest.Real(t, "c1/goldie.gen"), genometest.Real(t, "c1/mum1.gen"))
	rapid.Check(t, func(t *rapid.T) { mustRoundTrip(t, mutants.Draw(t, "genome")) })
}
