package report

import (
	"fmt"
	"html/template"
	"math"
	"reflect"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"savannah/genome/names"
	"savannah/internal/wording"
)

// templateFuncs are how the templates write numbers.
var templateFuncs = template.FuncMap{
	"count":    func(n any) string { return wording.Number(integer(n)) },
	"some":     func(n any, one, many string) string { return wording.Count(integer(n), one, many) },
	"figure":   figure,
	"percent":  percent,
	"whole":    wholePercent,
	"list":     list,
	"sentence": sentence,
	"next":     func(n int) int { return n + 1 },
	"duration": duration,
	"sex":      names.Sex,
}

// integer takes a signed whole number of any type from a template.
func integer(n any) int64 { return reflect.ValueOf(n).Int() }

// figure rounds a number to about what a reader can use.
func figure(v float64) string {
	switch size := math.Abs(v); {
	case size >= 100 || v == math.Round(v):
		return humanize.Commaf(math.RoundToEven(v))
	case size >= 1:
		return fmt.Sprintf("%.1f", v)
	default:
		return fmt.Sprintf("%.2g", v)
	}
}

func percent(share float64) string { return fmt.Sprintf("%.3g%%", math.Round(1000*share)/10) }

func wholePercent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// list joins words as in "a, b and c".
func list(words []string) string { return english.WordSeries(words, "and") }

// plural is that of a species' name, which is two words and perhaps a number.
func plural(name string) string {
	words := strings.Split(name, " ")
	words[min(1, len(words)-1)] += "s"
	return strings.Join(words, " ")
}

// sentence gives one of our own phrases its capital. A user's name that begins it stays as it is.
func sentence(text string) string {
	for _, opening := range []string{"the ", "this ", "one "} {
		if strings.HasPrefix(text, opening) {
			return strings.ToUpper(text[:1]) + text[1:]
		}
	}
	return text
}

func duration(d time.Duration) string {
	switch {
	case d >= time.Hour:
		return fmt.Sprintf("%d h %d min", d/time.Hour, d%time.Hour/time.Minute)
	case d >= time.Minute:
		return fmt.Sprintf("%d min %d s", d/time.Minute, d%time.Minute/time.Second)
	default:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
}

var palette = []string{"#e0a030", "#3f8f8a", "#cf5f3b", "#7a68ae", "#8aa845", "#4c7fb8", "#c9708f", "#8c6443", "#63b5c4", "#55693a", "#e5c56a"}

const otherColour = "#b5aa9a"

func colour(i int) string { return palette[i%len(palette)] }
