package inspector

import (
	"cmp"
	"fmt"
	"strings"

	"savannah/genome/names"
)

func (s *tabPage) family() {
	anyone := false
	for _, row := range s.life.Family {
		if len(row.Kin) == 0 {
			continue
		}
		anyone = true
		s.headingOver(portraitHeight, fmt.Sprintf("%s (%d)", row.Title, len(row.Kin)))
		s.portraits(len(row.Kin), func(i int) portrait {
			kin := row.Kin[i]
			fate, _, _ := strings.Cut(kin.Fate, " ")
			return portrait{
				figure: kin.Figure, name: kin.Name, note: cmp.Or(fate, names.Sex(kin.Figure.Sex)), dim: kin.Fate != "",
				hint: kin.Name + " " + cmp.Or(kin.Fate, "is alive"), press: func() { s.in.Show(kin.ID) },
			}
		})
	}
	if !anyone && s.life.Family != nil {
		s.take(8)
		s.paragraph(s.life.Name + " has no parents here, and no young.")
	}
}
