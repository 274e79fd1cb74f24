package breeding

import (
	"io"
	"time"

	"savannah/internal/external"
	"savannah/population"
	"savannah/population/selection"
)

// judgeTimeout is how long a user's program may take over one genome.
const judgeTimeout = 10 * time.Minute

// ProgramJudge runs the program that a selection names, and is nil if it names none.
// Give it only what the user has just asked for, never what a run's folder says.
func ProgramJudge(asked population.Selection, stderr io.Writer) population.Judge {
	command, isProgram := selection.Program(asked)
	if !isProgram {
		return nil
	}
	return external.Program{Command: command, Timeout: judgeTimeout, Stderr: stderr}.Judge
}
