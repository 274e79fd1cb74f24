package saves

import (
	"fmt"
	"io"
	"regexp"

	"savannah/baseline/program"
	"savannah/internal/textfile"
	"savannah/saves/envelope"
)

// ProgramExtension ends the name of a file that holds an evolved program as text.
const ProgramExtension = ".program"

// programHeader is the comment that opens a program in any format but the first, which needs none.
var programHeader = regexp.MustCompile(`(?i)^\s*;\s*program format ([1-9]\d{0,8})\b`)

// LoadProgram reads a program's file.
func LoadProgram(path string) (*program.Program, error) {
	data, err := ReadFile(path, program.MaxBytes)
	if err != nil {
		return nil, err
	}
	if data, err = textfile.Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if header := programHeader.FindSubmatch(data); header != nil && string(header[1]) != "1" {
		return nil, fmt.Errorf("%s: %w: the program is in format %s and this Savannah reads 1; upgrade to open it", path, envelope.ErrNewer, header[1])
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
