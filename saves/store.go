package saves

import (
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"strings"

	"savannah/genome"
	"savannah/genome/text"
)

// ErrExtension is the cause when a file's name does not say which format to write.
var ErrExtension = errors.New("end its name with .gen, .toml or .png to choose a format")

// FormatFor is the format that a genome takes under a file name, by its
// extension in any letter case.
func FormatFor(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gen":
		return GenFormat, nil
	case ".toml":
		return TextFormat, nil
	case ".png":
		return EggFormat, nil
	case CreatureExtension:
		return "", fmt.Errorf("cannot write %s, for a creature file needs a creature that has lived, from train, play or a run; %w", path, ErrExtension)
	}
	return "", fmt.Errorf("cannot write a genome to %s: %w", path, ErrExtension)
}

// WriteGenome writes a genome in the format for its path. It calls portrait only for an egg.
func WriteGenome(path string, overwrite Overwrite, g *genome.Genome, portrait func() image.Image) error {
	switch format, err := FormatFor(path); {
	case err != nil:
		return err
	case format == GenFormat:
		return WriteBytes(path, overwrite, g.File())
	case format == TextFormat:
		data := text.Marshal(g)
		if err := text.CheckSize(data); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
		return WriteBytes(path, overwrite, data)
	}
	return WriteFile(path, overwrite, func(w io.Writer) error { return WriteEgg(w, g, portrait()) })
}
