package report

import (
	"fmt"
	"html/template"
	"math"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"savannah/genome/names"
)

var english = message.NewPrinter(language.BritishEnglish)

// wording is how the templates write numbers.
var wording = template.FuncMap{
	"count":    func(n any) string { return english.Sprintf("%d", n) },
	"some":     Some,
	"figure":   figure,
	"percent":  percent,
	"duration": duration,
	"sex":      names.Sex,
}

// Some counts things in words, as in "1 day" and "1,200 days".
func Some(n any, one, many string) string {
	if digits := english.Sprintf("%d", n); digits != "1" {
		return digits + " " + many
	}
	return "1 " + one
}

// figure rounds a number to about what a reader can use.
func figure(v float64) string {
	switch size := math.Abs(v); {
	case size >= 100 || v == math.Round(v):
		return english.Sprintf("%.0f", v)
	case size >= 1:
		return fmt.Sprintf("%.1f", v)
	default:
		return fmt.Sprintf("%.2g", v)
	}
}

func percent(share float64) string { return fmt.Sprintf("%.3g%%", math.Round(1000*share)/10) }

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
