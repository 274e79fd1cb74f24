package external

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"savannah/world"
)

// protocolVersion rises when a program written for the last one would break.
const protocolVersion = 1

// greeting is the first line that a program reads. It needs no answer.
type greeting struct {
	Protocol int      `json:"protocol"`
	Seed     uint32   `json:"seed"`
	Senses   []string `json:"senses"`
	Actions  []string `json:"actions"`
}

func newGreeting(seed uint64) greeting {
	// Half the bits: a JavaScript number holds them, and they cannot rebuild the world.
	g := greeting{Protocol: protocolVersion, Seed: uint32(seed ^ seed>>32)}
	for s := range world.SenseCount {
		g.Senses = append(g.Senses, world.Sense(s).String())
	}
	for a := range world.ActionCount {
		g.Actions = append(g.Actions, world.Action(a).String())
	}
	return g
}

// ending tells a program that stays how a life went. It needs no answer.
type ending struct {
	End outcome `json:"end"`
}

type outcome struct {
	Matings int    `json:"matings"`
	Steps   int    `json:"steps"`
	Cause   string `json:"cause"`
}

// AppendSenses appends a JSON object of the senses that are not zero.
func AppendSenses(text []byte, senses *world.Senses) []byte {
	text = append(text, '{')
	first := len(text)
	for s, level := range &senses.Levels {
		if level == 0 {
			continue
		}
		if len(text) > first {
			text = append(text, ',')
		}
		text = append(append(append(text, '"'), world.Sense(s).String()...), `":`...)
		text = strconv.AppendUint(text, uint64(level), 10)
	}
	return append(text, '}')
}

func appendQuestion(line []byte, step int, senses *world.Senses) []byte {
	line = strconv.AppendInt(append(line, `{"step":`...), int64(step), 10)
	return append(AppendSenses(append(line, `,"senses":`...), senses), "}\n"...)
}

func parseAnswer(line []byte) (_ world.Action, stay bool, _ error) {
	var answer struct {
		Action string `json:"action"`
		Stay   any    `json:"stay"` // any, since older programs may use the key for their own ends
	}
	if json.Unmarshal(line, &answer) != nil || answer.Action == "" {
		return 0, false, fmt.Errorf(`answered %.80q; answer with a line such as {"action":"move.n"}, and print anything else to standard error`, line)
	}
	// ActionNamed would take a bare "move" for north, which here is surely a mistake.
	action, known := world.ActionNamed(strings.ToLower(answer.Action))
	if !known || !strings.EqualFold(action.String(), answer.Action) {
		return 0, false, fmt.Errorf(`chose the unknown action %.80q; choose one from the "actions" of the first line, such as "move.n" or "drink"`, answer.Action)
	}
	return action, answer.Stay == true, nil
}
