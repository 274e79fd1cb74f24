package history

import (
	"database/sql"
	"errors"
	"fmt"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/population"
)

// Life is all that the history knows of one creature.
type Life struct {
	population.Pedigree
	Looks     genome.Looks
	Died      int64         // the step of its death
	Cause     string        // empty while it lives
	Offspring int           // hatched in its lifetime; known once it has died
	Killer    population.ID // the creature whose bite killed it, or Nobody
}

// Dead reports whether the life is over.
func (l *Life) Dead() bool { return l.Cause != "" }

// each calls read on the rows of a table, in order, after scanning the columns into fields.
func (h *History) each(table, columns string, read func(), fields ...any) error {
	return h.query(fmt.Sprintf("SELECT %s FROM %s WHERE row <= %d ORDER BY row", columns, table, h.lengths[table]),
		func() error { read(); return nil }, fields...)
}

func (h *History) query(query string, read func() error, fields ...any) error {
	rows, err := h.db.Query(query)
	if err != nil {
		return nameCause(err)
	}
	defer func() { _ = rows.Close() }() // rows.Err has the failures that matter
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if err := read(); err != nil {
			return err
		}
	}
	return nameCause(rows.Err())
}

// EachLife visits every creature in order of birth, so parents come before children.
func (h *History) EachLife(visit func(*Life) error) error { return h.lives("TRUE", visit) }

// ErrUnrecorded means that a creature lived in a part of the history that is lost.
var ErrUnrecorded = errors.New("is not in " + File)

// Life looks up one creature.
func (h *History) Life(id population.ID) (Life, error) {
	var found Life
	err := h.lives(fmt.Sprintf("b.id = %d", id), func(l *Life) error { found = *l; return nil })
	if err == nil && found.ID == population.Nobody {
		err = fmt.Errorf("creature %d %w", id, ErrUnrecorded)
	}
	return found, err
}

func (h *History) lives(condition string, visit func(*Life) error) error {
	var (
		l     Life
		sex   string
		looks sql.RawBytes
	)
	return h.query(fmt.Sprintf(`
		SELECT b.id, coalesce(n.name, b.name), sex, coalesce(mother, 0), coalesce(father, 0), generation, species, origin,
			b.step, looks, coalesce(d.step, 0), coalesce(cause, ''), coalesce(offspring, 0), coalesce(killer, 0)
		FROM births b
		LEFT JOIN deaths d ON d.creature = b.id AND d.row <= %d
		LEFT JOIN (SELECT creature, name, max(row) FROM namings WHERE row <= %d GROUP BY creature) n ON n.creature = b.id
		WHERE b.row <= %d AND %s ORDER BY b.row`, h.lengths["deaths"], h.lengths["namings"], h.lengths["births"], condition),
		func() error {
			l.Sex, l.Looks = genome.Female, unpackLooks(looks)
			if sex == names.Sex(genome.Male) {
				l.Sex = genome.Male
			}
			return visit(&l)
		},
		&l.ID, &l.Name, &sex, &l.Mother, &l.Father, &l.Generation, &l.Species, &l.Origin, &l.Born, &looks, &l.Died, &l.Cause, &l.Offspring, &l.Killer)
}

// Censuses returns every day's census, the earliest first.
func (h *History) Censuses() ([]population.Census, error) {
	var (
		all   []population.Census
		c     population.Census
		died  population.DeathCount
		count population.Headcount
		day   int
		place = map[int]int{}
	)
	err := h.each("censuses", "day, population, eggs, births, lifespan, generation, genes, neurons, diversity",
		func() { place[c.Day], all = len(all), append(all, c) },
		&c.Day, &c.Population, &c.Eggs, &c.Births, &c.Lifespan, &c.Generation, &c.Genes, &c.Neurons, &c.Diversity)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	err = h.each("tolls", "day, cause, deaths",
		func() { all[place[day]].Deaths = append(all[place[day]].Deaths, died) }, &day, &died.Cause, &died.Deaths)
	if err != nil {
		return nil, err
	}
	err = h.each("headcounts", headcountColumns,
		func() { all[place[day]].Species = append(all[place[day]].Species, count) }, headcountFields(&day, &count)...)
	return all, err
}

// Species returns every species that there has been, the earliest first.
func (h *History) Species() ([]population.Species, error) {
	var (
		all []population.Species
		s   population.Species
	)
	err := h.each("species", "id, name, coalesce(ancestor, 0), creature, day",
		func() { all = append(all, s) }, &s.ID, &s.Name, &s.Ancestor, &s.Creature, &s.Day)
	return all, err
}
