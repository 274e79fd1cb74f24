package envelope

import (
	"errors"

	"savannah/genome"
)

// The causes for which one of our files is refused; test for them with errors.Is.
var (
	ErrDamaged   = errors.New("damaged file")
	ErrNewer     = genome.ErrNewer
	ErrWrongKind = errors.New("wrong kind of file")
	ErrTooLarge  = errors.New("file too large")
)
