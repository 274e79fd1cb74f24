package released_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	"savannah/creature"
	"savannah/population/islands"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/history"
	"savannah/saves/runs"
)

func (f facts) addCreature(name string, c *creature.Creature) {
	state := c.State()
	f.add(name+".genome", c.Genome())
	f.add(name+".brain", state.Brain)
	f.add(name+".condition", state.Condition)
	f.add(name+".words", c.Vocabulary())
	f.set(name+".random", state.Random)
	f.set(name+".chemistry.tick", state.Chemistry.Tick)
	for chemical, level := range state.Chemistry.Levels {
		f.set(fmt.Sprint(name, ".chemistry.", chemical), level)
	}
}

func (f facts) addSavannah(name string, run *wild.Run) {
	s := run.World().State()
	for part, value := range map[string]any{
		"now": s.Now, "settings": s.Settings, "weather": s.Weather, "squares": s.Squares, "animals": s.Animals,
		"items": s.Items, "hand": s.Hand, "lessons": s.Lessons, "visitors": run.Visitors(),
	} {
		f.add(name+"."+part, value)
	}
	for _, m := range run.Members() {
		if f[fmt.Sprint("at sea ", m.ID)] != "" {
			continue // looking at its island has landed it
		}
		who := fmt.Sprint("creature ", m.ID)
		body, _ := run.World().Body(m.Body)
		f.addCreature(who, m.Creature)
		f.add(who+".body", body)
		f.add(who+".profile", m.Profile)
		f.set(who+".parents", m.MotherName+" and "+m.FatherName)
		if unborn := run.Unhatched(body.Pregnancy.ID); unborn != nil {
			f.add(who+".unborn", unborn.Genome())
		}
	}
	for _, item := range s.Items {
		if unborn := run.Unhatched(item.Embryo.ID); unborn != nil {
			f.add(fmt.Sprint(name, ".egg ", item.ID), unborn.Genome())
		}
	}
}

func (f facts) addRun(s *runs.Snapshot) error {
	f.add("plan", s.Plan())
	f.add("progress", s.Run.Progress())
	f.add("standings", s.Run.Standings())
	switch run := s.Run.(type) {
	case *wild.Run:
		f.addSavannah("world", run)
	case *islands.Run:
		f.add("islands", run.State())
		for _, one := range run.Standings().Living {
			if f[fmt.Sprint("at sea ", one.ID)] == "" && f[fmt.Sprint("creature ", one.ID, ".parents")] == "" {
				home, err := run.Home(one.ID)
				if err != nil {
					return err
				}
				f.addSavannah(fmt.Sprint("island of ", one.ID), home)
				home.Close()
			}
		}
	default:
		f.addTrial(run.State())
	}
	censuses, err := s.History.Censuses()
	f.add("censuses", censuses)
	return errors.Join(err, s.History.EachLife(func(l *history.Life) error { f.add(fmt.Sprint("life ", l.ID), *l); return nil }))
}

// addTables records every column of the history, as users' own queries see it.
func (f facts) addTables(dir string) error {
	db, err := sql.Open("sqlite", filepath.Join(dir, "history.db"))
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	rows, err := db.Query("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'")
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var table, column, values string
		if err := rows.Scan(&table, &column); err != nil {
			return err
		}
		if err := db.QueryRow(fmt.Sprintf("SELECT coalesce(group_concat(quote(%q) ORDER BY row), '') FROM %q", column, table)).Scan(&values); err != nil {
			return err
		}
		f.set("table "+table+"."+column, values)
	}
	return rows.Err()
}

func (f facts) addShared(path string) error {
	switch name := filepath.Base(path); name {
	case "settings.toml":
		s, err := saves.LoadSettings(path)
		f.add(name, s)
		return err
	case "evolved.program":
		p, err := saves.LoadProgram(path)
		f.set(name, p)
		return err
	default:
		s, err := saves.Load(path)
		f.add(name+".genome", s.Genome)
		if in := s.Individual; in != nil {
			f.addCreature(name, in.Creature)
			for part, value := range map[string]any{"name": in.Name, "generation": in.Generation, "ancestry": in.Ancestry, "body": in.Body, "embryo": in.Embryo} {
				f.add(name+"."+part, value)
			}
		}
		return err
	}
}
