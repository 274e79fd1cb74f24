package saves

import (
	"fmt"
	"io"

	"savannah/baseline/program"
	"savannah/internal/textfile"
)

// ProgramExtension ends the name of a file that holds an evolved program as text.
const ProgramExtension = ".program"

// LoadProgram reads a program's file.
func LoadProgram(path string) (*program.Program, error) {
	data, err := ReadFile(path, program.MaxBytes)
	if err != nil {
		return nil, err
	}
	if data, err = textfile.Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	parsed, err := program.Parse(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return parsed, nil
}

// WriteProgram writes a program's file.
func WriteProgram(path string, overwrite Overwrite, p *program.Program) error {
	return WriteFile(path, overwrite, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, p)
		return err
	})
}
