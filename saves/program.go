package saves

import (
	"fmt"
	"io"

	"savannah/baseline"
)

// ProgramExtension ends the name of a file that holds an evolved program as text.
const ProgramExtension = ".program"

// LoadProgram reads a program's file.
func LoadProgram(path string) (*baseline.Program, error) {
	data, err := ReadFile(path, baseline.MostProgramBytes)
	if err != nil {
		return nil, err
	}
	if data, err = decodeText(data); err != nil {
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
