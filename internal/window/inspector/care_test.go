package inspector

import (
	"testing"

	"savannah/genome/names"
)

func TestEveryChemicalOnOfferExists(t *testing.T) {
	for _, name := range usualChemicals {
		if _, err := names.Chemicals.Find(name); err != nil {
			t.Error(err)
		}
	}
}
