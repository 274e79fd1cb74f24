package explain

import (
	"fmt"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/genome/text"
)

func tractSentence(brain *names.Brain, t *genome.Tract) sentence {
	return sentence{
		fmt.Sprintf("the tract that %s teaches", brain.Lobe(t.Teacher.Lobe)),
		fmt.Sprintf("joins %d concepts to %s", t.Cells, brain.Lobe(t.Targets.Lobe)),
	}
}

func tractDetails(fields []text.Field) []string {
	var given []string
	for _, f := range fields {
		switch f.Key {
		case "cells", "stage", "sex", "flags": // the sentence has these
		default:
			if !f.IsDefault {
				given = append(given, f.Key+" = "+f.Value)
			}
		}
	}
	return wrap("", given)
}
