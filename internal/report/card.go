package report

import (
	"bytes"
	"encoding/base64"
	"errors"
	"html/template"
	"image/jpeg"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/history"
	"savannah/world"
)

// The sizes of portraits in pixels, twice what they take on the page.
const (
	largePortrait = 400
	smallPortrait = 112
)

// cardMaker looks up the creatures that the page names.
type cardMaker struct {
	history *history.History
	species map[population.SpeciesID]string
}

// card is a creature as the page shows it.
type card struct {
	history.Life
	SpeciesName string
	Portrait    template.URL
	File        string // a champion's genome
	Unrecorded  bool   // it lived in a part of the history that is lost
}

func newCardMaker(history *history.History, species []population.Species) cardMaker {
	c := cardMaker{history, make(map[population.SpeciesID]string, len(species))}
	for _, s := range species {
		c.species[s.ID] = s.Name
	}
	return c
}

// card is Unrecorded, with only its number, if the history has lost the creature.
func (c cardMaker) card(id population.ID, pixels int) (card, error) {
	life, err := c.history.Life(id)
	if errors.Is(err, history.ErrUnrecorded) {
		life.ID, life.Name = id, "someone unrecorded"
		return card{Life: life, Unrecorded: true}, nil
	} else if err != nil {
		return card{}, err
	}
	return c.draw(life, pixels)
}

// draw leaves out a portrait of no pixels.
func (c cardMaker) draw(life history.Life, pixels int) (drawn card, err error) {
	if drawn = (card{Life: life, SpeciesName: c.species[life.Species]}); pixels > 0 {
		drawn.Portrait, err = portrait(life.Looks, life.Sex, pixels)
	}
	return drawn, err
}

func portrait(looks genome.Looks, sex genome.Sex, pixels int) (template.URL, error) {
	var picture bytes.Buffer
	err := jpeg.Encode(&picture, art.Portrait(looks, sex, genome.Adult, pixels), &jpeg.Options{Quality: 88})
	return embedded("jpeg", picture.Bytes()), err
}

func embedded(format string, picture []byte) template.URL {
	return template.URL("data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(picture))
}

func (c cardMaker) champions(best []population.Profile) ([]card, error) {
	cards := make([]card, len(best))
	for rank, champion := range best {
		found, err := c.card(champion.ID, largePortrait)
		if found.Unrecorded {
			found, err = c.draw(history.Life{Pedigree: champion.Pedigree, Looks: champion.Genome.Looks(champion.Sex)}, largePortrait)
			found.Unrecorded = true
		}
		if err != nil {
			return nil, err
		}
		found.Offspring, found.File = champion.Offspring, saves.ChampionFile(rank)
		cards[rank] = found
	}
	return cards, nil
}

// BornDay is the day on which it entered the run.
func (c card) BornDay() int { return population.DayOf(c.Born) }

// DaysLived is the length of a life that is over.
func (c card) DaysLived() float64 { return float64(c.Died-c.Born) / world.DaySteps }
