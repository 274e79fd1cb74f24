package report

import (
	"fmt"
	"html/template"
	"math"
	"reflect"
	"time"

	"github.com/dustin/go-humanize"

	"savannah/genome/names"
	"savannah/internal/wording"
)

// templateFuncs are how the templates write numbers.
var templateFuncs = template.FuncMap{
	"count":    func(n any) string { return wording.Number(integer(n)) },
	"some":     func(n any, one, many string) string { return wording.Count(integer(n), one, many) },
	"figure":   figure,
	"percent":  percent,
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
