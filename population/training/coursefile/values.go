package coursefile

import (
	"fmt"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/internal/textfile"
	"savannah/population/training"
)

func parseDrill(touch training.Touch, text string) (training.Drill, error) {
	if touch == training.Pair {
		return training.Drill{Touch: touch, Word: text}, training.CheckWord(text)
	}
	lesson, err := training.ParseLesson(text)
	return touch.Of(lesson), err
}

// eachText visits a value that is one text, or a list of them.
func eachText(e textfile.Entry, visit func(string) error) error {
	items := e.Items
	if e.Kind != unstable.Array {
		items = []textfile.Entry{e}
	}
	for _, item := range items {
		if item.Kind != unstable.String {
			return fmt.Errorf("%s must be a text in quotation marks, or a list of them", e.Key)
		}
		if err := visit(item.Text); err != nil {
			return err
		}
	}
	return nil
}

func number(e textfile.Entry, most int) (int, error) {
	n, err := strconv.ParseInt(e.Text, 0, 32)
	if e.Kind != unstable.Integer || err != nil || n < 0 || n > int64(most) {
		return 0, fmt.Errorf("%s must be a whole number from 0 to %d", e.Key, most)
	}
	return int(n), nil
}
