package saves_test

import (
	"bytes"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/saves"
)

func TestAnExportKeepsItsNameAndWarnsOfItsMemories(t *testing.T) {
	named := func(name string) []byte {
		details := "\x0831414243" + string([]byte{byte(len(name))}) + name + "\x010\x0879626f74\x0512:00\x03Ann"
		return bytes.Replace(genometest.Export(genometest.Norn(t).Bytes(), genome.Female, genome.Adult), []byte("owned by Ann"), []byte(details), 1)
	}
	expect := func(data []byte, want string) {
		t.Helper()
		file, err := saves.Decode(data)
		if got := file.AsIndividual().Name; err != nil || got != want || len(file.LeftBehind("a.exp")) != 1 {
			t.Errorf("got %q, want %q (%v)", got, want, err)
		}
	}
	for stored, want := range map[string]string{"Zo\xeb": "Zoë", "<Un Named>": "", "\x1b[2J": "", "": ""} {
		expect(named(stored), want)
	}
	for file, want := range map[string]string{"kitkat": "KitKat", "goldie": "Goldie", "grenna": "Grenna", "creature": ""} {
		expect(genometest.RealFile(t, "exp/"+file+".exp"), want)
	}
}
