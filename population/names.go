package population

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"savannah/genome"
	"savannah/world"
)

var (
	nameOpenings = strings.Fields("A Ba Be Bo Cha Da De Du E Fa Fe Ga Ha I Ja Ji Ka Ke Ki Ko La Le Lu Ma Me Mi Mo Na Ni No O Pa Pe Ra Ri Ru Sa Se Sha Su Ta Te Ti To U Wa Ya Za Ze Zu")
	nameMiddles  = strings.Fields("ba bi da di fi ka ki la le li lo ma mbe mi na nde ni ra ri ro sa si ta ti we ya zi")
	nameEndings  = map[genome.Sex][]string{
		genome.Male:   strings.Fields("bo du fu go jo ko ku lo mo mbo n ndo r ro ru so to vu zo"),
		genome.Female: strings.Fields("ba di fa ha ka la li ma mi na nda ni ra ri sha ta ya za zi"),
	}
)

// CreatureName makes up a name. Names may recur; IDs never do.
func CreatureName(random *rand.Rand, sex genome.Sex) string {
	pick := func(parts []string) string { return parts[random.IntN(len(parts))] }
	name := pick(nameOpenings)
	if len(name) == 1 || random.IntN(4) > 0 {
		name += pick(nameMiddles)
	}
	return name + pick(nameEndings[sex])
}

// MaxName is the most characters in a creature's name.
const MaxName = world.MaxName

// CleanName trims a name, and refuses one that is too long or not plain.
func CleanName(name string) (string, error) {
	switch name = strings.TrimSpace(name); {
	case name == "" || utf8.RuneCountInString(name) > MaxName:
		return "", fmt.Errorf("a name must have from 1 to %d characters", MaxName)
	case !utf8.ValidString(name) || !PlainLine(name):
		return "", errors.New("a name must be one line of plain text")
	}
	return name, nil
}

// PlainLine reports whether a text can be printed without commanding a terminal.
func PlainLine(text string) bool { return !strings.ContainsFunc(text, unicode.IsControl) }
