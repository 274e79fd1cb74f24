package external

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/genome/text"
	"savannah/internal/textfile"
)

// longestNumber is the most that a judge may print, in bytes.
const longestNumber = 1024

// Judge is a population.Judge. It runs the program with the genome as TOML on its
// standard input and the sex in SAVANNAH_SEX, and reads the one number that it prints.
func (p Program) Judge(ctx context.Context, g *genome.Genome, sex genome.Sex) (float64, error) {
	timed, kill := context.WithTimeout(ctx, p.Timeout)
	defer kill()
	printed := boundedText{full: kill}
	process := shellCommand(timed, p.Command)
	process.Stdin, process.Stdout, process.Stderr, process.WaitDelay = bytes.NewReader(text.Marshal(g)), &printed, p.Stderr, exitGrace
	process.Env = append(process.Environ(), "SAVANNAH_SEX="+names.Sex(sex))
	err := process.Run()
	answer, _ := textfile.Decode(printed.data) // what cannot be decoded is no number
	number, notNumber := strconv.ParseFloat(strings.TrimSpace(string(answer)), 64)
	switch {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case errors.Is(timed.Err(), context.DeadlineExceeded):
		return 0, fmt.Errorf("the program that measures gave no answer within %v", p.Timeout)
	case err != nil && timed.Err() == nil:
		return 0, fmt.Errorf("the program that measures failed: %w", err)
	case err != nil || notNumber != nil || math.IsNaN(number) || math.IsInf(number, 0):
		return 0, fmt.Errorf("the program that measures printed %.60q; it must print one number, such as 0.5, and nothing else", answer)
	}
	return number, nil
}

// boundedText keeps what is written to it, up to longestNumber.
type boundedText struct {
	data []byte
	full func()
}

func (b *boundedText) Write(data []byte) (int, error) {
	if b.data = append(b.data, data...); len(b.data) > longestNumber {
		b.full()
		return 0, io.ErrShortWrite
	}
	return len(data), nil
}
