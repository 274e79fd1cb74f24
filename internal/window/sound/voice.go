package sound

import (
	"math"
	"strings"
	"unicode"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/window/screen"
)

// Pitch is a creature's voice, in hertz. Its head and body genes and its sex set it, and it falls with growth and again with age.
func Pitch(f art.Figure) float64 {
	semitones := .7*float64(f.Looks.Head%10) - .4*float64(f.Looks.Body%10) + 9*(1-f.Growth) - 3*f.Age
	if f.Sex == genome.Male {
		semitones -= 5 * f.Growth
	}
	return 300 * math.Exp2(semitones/12)
}

// Tone is how far a voice rises over each syllable, in semitones.
type Tone float64

// The tones.
const (
	Plain Tone = -1
	Glad  Tone = 4
	Hurt  Tone = -7
)

// vowels are the two lowest resonances of a small mouth, in hertz.
var vowels = [][2]float64{{950, 1500}, {600, 2300}, {420, 2800}, {600, 1000}, {430, 900}}

// Voice babbles some words, with a syllable for each of their first few vowels.
func Voice(pitch float64, tone Tone, words string) screen.Sound {
	const length, most = .13, 5
	var w wave
	for i, letter := range syllables(words, most) {
		vowel := strings.IndexRune("aeiou", letter)
		if vowel < 0 {
			vowel = int(letter) % len(vowels)
		}
		low, high, phase := newResonator(vowels[vowel][0], 160), newResonator(vowels[vowel][1], 260), 0.0
		w = w.add(float64(i)*(length+.02), length, func(t float64) float64 {
			phase += pitch * math.Exp2(float64(tone)*(t/length-.5)/12) / rate
			buzz := 0.0
			for harmonic := 1.0; harmonic <= 7; harmonic++ {
				buzz += math.Sin(2*math.Pi*harmonic*phase) / (harmonic * harmonic)
			}
			return (low.ring(buzz) + .6*high.ring(buzz)) * math.Sqrt(math.Sin(math.Pi*t/length))
		})
	}
	return w.sound(.25)
}

// syllables gives each word its vowels, or else its first letter.
func syllables(words string, most int) (letters []rune) {
	for word := range strings.FieldsSeq(words) {
		before := len(letters)
		for _, letter := range word {
			if letter = unicode.ToLower(letter); strings.ContainsRune("aeiou", letter) {
				letters = append(letters, letter)
			}
		}
		if len(letters) == before {
			letters = append(letters, []rune(word)[0])
		}
	}
	return letters[:min(len(letters), most)]
}
