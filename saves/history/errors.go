package history

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	code "modernc.org/sqlite/lib"

	"savannah/saves/envelope"
)

// codeOf is SQLite's extended result code, whose low byte is the primary one.
func codeOf(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return code.SQLITE_OK
}

func cannotWrite(err error) bool {
	primary := codeOf(err) & 0xff
	return primary == code.SQLITE_READONLY || primary == code.SQLITE_CANTOPEN
}

// nameCause says what SQLite's terser errors mean. It keeps only their words, so that none is explained twice.
func nameCause(err error) error {
	switch c := codeOf(err); {
	case c&0xff == code.SQLITE_CORRUPT, c == code.SQLITE_NOTADB:
		return fmt.Errorf("%w (%s); move %s away, and the run goes on without it", envelope.ErrDamaged, err.Error(), File)
	case c == code.SQLITE_FULL, c == code.SQLITE_IOERR_SHMSIZE, c == code.SQLITE_IOERR_WRITE, c == code.SQLITE_IOERR_TRUNCATE:
		return fmt.Errorf("the disk is full, or a limit on the size of files has been reached; make room and try again (%s)", err.Error())
	case cannotWrite(err):
		return fmt.Errorf("it cannot be written; check who may write to it and to its folder (%s)", err.Error())
	}
	return err
}

// mostChecked bounds the time that opening takes. Damage deep in a larger history shows when that part is read.
const mostChecked = 256 << 20

// check reads a history of moderate size right through for damage.
func (h *History) check() error {
	var size int64
	verdict := "ok"
	err := h.db.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size)
	if err == nil && size <= mostChecked {
		err = h.db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	}
	if verdict != "ok" {
		return envelope.ErrDamaged
	}
	return err
}
