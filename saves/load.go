package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/text"
	"savannah/population"
	"savannah/saves/envelope"
)

// MaxFileBytes is the size of the largest genome, egg or creature file that is read.
const MaxFileBytes = 32 << 20

// Format is a kind of file that holds a genome.
type Format string

// The formats.
const (
	GenFormat      Format = "gen"
	ExportFormat   Format = "exp"
	TextFormat     Format = "toml"
	EggFormat      Format = "egg"
	CreatureFormat Format = "creature"
	BuiltInFormat  Format = "built-in"
)

// Contents is what a FILE argument holds.
type Contents struct {
	Format Format
	Genome *genome.Genome
	// Sex and Stage are an export's or a creature's own. Sex is 0 for a bare genome.
	Sex   genome.Sex
	Stage genome.Stage
	// Name is an export's own, if it has one that a run can take.
	Name string
	// Individual is the rest of a creature file, and nil for any other format.
	Individual *population.Individual
}

// LeftBehind warns, of a file that is to be brought to life, that an export's brain is not read.
func (s Contents) LeftBehind(file string) []string {
	if s.Format != ExportFormat {
		return nil
	}
	return []string{file + " hatches anew from its genes; its memories and words from Creatures do not come along"}
}

// builtIn holds the genomes that need no file.
var builtIn = map[string]func() *genome.Genome{"founder": creature.Founder, "champion": creature.Champion}

// Load reads a FILE argument: the name of a built-in genome, or a file in any
// Format, whatever it is called.
func Load(name string) (Contents, error) {
	if g, ok := builtIn[strings.ToLower(name)]; ok {
		return Contents{Format: BuiltInFormat, Genome: g()}, nil
	}
	if IsRun(name) {
		return Contents{}, fmt.Errorf("%s: %w: it is a run's folder; its best genome is %s, and 'savannah breed --out %[1]s' continues it",
			name, envelope.ErrWrongKind, filepath.Join(name, ChampionFile(0)))
	}
	data, err := ReadFile(name, MaxFileBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return Contents{}, fmt.Errorf("%s: %w; give a genome, egg or creature file, or the name %s",
			name, fs.ErrNotExist, strings.Join(slices.Sorted(maps.Keys(builtIn)), " or "))
	} else if err != nil {
		return Contents{}, err
	}
	s, err := Decode(data)
	if err != nil {
		return Contents{}, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

// Decode reads a file's content, recognising its format.
func Decode(data []byte) (s Contents, err error) {
	switch picture := pictureFormatOf(data); {
	case len(data) == 0:
		err = fmt.Errorf("%w: the file is empty; use another copy", genome.ErrNotGenome)
	case creatureFile.Recognise(data):
		s, err = readCreature(data)
	case picture != nil:
		s.Format = EggFormat
		s.Genome, err = readEgg(data, picture)
	case genome.IsExport(data):
		var export genome.Export
		export, err = genome.ParseExport(data)
		s = Contents{Format: ExportFormat, Genome: export.Genome, Sex: export.Sex, Stage: export.Stage}
		s.Name, _ = population.CleanName(export.Name)
	case genome.Recognise(data):
		s.Format = GenFormat
		s.Genome, err = genome.Parse(data)
	case isSettings(data): // before the text form, which a [[schedule]] looks like
		err = fmt.Errorf("%w: it holds settings; give it to --world", genome.ErrNotGenome)
	case text.Recognise(data):
		s.Format = TextFormat
		s.Genome, err = text.Unmarshal(data)
	default:
		err = fmt.Errorf("%w: it is not a .gen, .exp, .toml, egg or creature file, or its first bytes are damaged or all that is left; "+
			"check that it is the file you meant", genome.ErrNotGenome)
	}
	return s, err
}
