package saves

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"savannah/baseline"
)

// ProgramExtension ends the name of a file that holds an evolved program as text.
const ProgramExtension = ".program"

const maxProgramBytes = 1 << 20

// LoadProgram reads a program's file.
func LoadProgram(path string) (*baseline.Program, error) {
	data, err := readFile(path, maxProgramBytes)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	program, err := baseline.ParseProgram(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return program, nil
}

// WriteProgram writes a program's file.
func WriteProgram(path string, overwrite Overwrite, program *baseline.Program) error {
	return WriteFile(path, overwrite, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, program)
		return err
	})
}
