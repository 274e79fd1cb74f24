package scorechart

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

func TestBarsAreAsLongAsTheirScores(t *testing.T) {
	var file bytes.Buffer
	scores := []Score{{Mind: strings.Repeat("long/", 40), Mean: 8}, {Mind: "half", Mean: 4}}
	if err := Draw(&file, "png", []Panel{{"standard", "matings", scores}}); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	var lengths []int // of the bars' rows of pixels, from the top
	for y := range picture.Bounds().Dy() {
		length := 0
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == barColour {
				length++
			}
		}
		if length > 0 {
			lengths = append(lengths, length)
		}
	}
	if len(lengths) == 0 {
		t.Fatal("no bars were drawn")
	}
	if top, bottom := lengths[0], lengths[len(lengths)-1]; top < 200 || top < 2*bottom-6 || top > 2*bottom+6 {
		t.Errorf("bars of 8 and 4 are %d and %d pixels long", top, bottom)
	}
}

func TestANameStaysTextInSVG(t *testing.T) {
	var file bytes.Buffer
	if err := Draw(&file, "svg", []Panel{{"standard", "matings", []Score{{Mind: "<script>"}}}}); err != nil {
		t.Fatal(err)
	}
	if text := file.String(); strings.Contains(text, "<script>") || !strings.Contains(text, "&lt;script&gt;") {
		t.Error("the name was not escaped")
	}
}
