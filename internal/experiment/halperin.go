package experiment

import (
	"fmt"

	"savannah/baseline"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// Landings are counted in so many blocks of so many.
const landingBlocks, blockLandings = 6, 10

// confirmedLandings is the percentage of landings confirmed in each block.
type confirmedLandings [landingBlocks]float64

func halperinLandings(lab *laboratory) error {
	garden, err := world.Named("garden")
	if err != nil {
		return err
	}
	table := Table{Title: "Per cent of landings that find food or water", Varied: "landings", ordered: true}
	var blocks [2][landingBlocks][]float64
	for i, name := range [...]string{"halperin", "halperin:learning=off"} {
		maker, err := baseline.Named(name)
		if err != nil {
			return err
		}
		animats, err := measureEachSeed(lab, func(seed uint64) (confirmedLandings, error) { return countLandings(garden, maker, seed) })
		if err != nil {
			return err
		}
		for block := range landingBlocks {
			blocks[i][block] = column(animats, func(c confirmedLandings) float64 { return c[block] })
		}
		table.add(name, blocks[i][:]...)
	}
	for block := range landingBlocks {
		table.Conditions = append(table.Conditions, fmt.Sprintf("%d-%d", block*blockLandings+1, (block+1)*blockLandings))
	}
	lab.Tables = append(lab.Tables, table)
	last := blocks[0][landingBlocks-1]
	lab.judge("Halperin's animat improves with experience.", 1,
		contrast{"last block less first", last, blocks[0][0]}, contrast{"less that without learning", last, blocks[1][landingBlocks-1]})
	return nil
}

// countLandings follows one animat until it has made all its landings. One that
// dies first goes on in a new world, so that the unlucky are not left out.
func countLandings(settings world.Settings, maker baseline.Maker, seed uint64) (confirmed confirmedLandings, err error) {
	const maxLives = 100
	mind, made := &recordingMind{Mind: maker(seed).(mechanism.Mind)}, 0
	for life := range uint64(maxLives) {
		w, _, err := world.NewLone(settings, seed+life, mind)
		if err != nil {
			return confirmed, err
		}
		for landing := false; w.Population() > 0; landing = mind.activation("land").Level > 0 {
			w.Step()
			found := mind.activation("consume").Chosen
			if !landing || !found && !mind.activation("leave").Chosen {
				continue
			}
			if found {
				confirmed[made/blockLandings] += 100.0 / blockLandings
			}
			if made++; made == landingBlocks*blockLandings {
				return confirmed, nil
			}
		}
	}
	return confirmed, fmt.Errorf("an animat made only %d landings in %d lives", made, maxLives)
}
