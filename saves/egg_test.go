package saves_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/internal/savestest"
)

// gradient is as large as an egg's portrait.
func gradient() image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 384, 384))
	for i := range 384 * 384 {
		picture.SetRGBA(i%384, i/384, color.RGBA{uint8(i % 384 * 2 / 3), uint8(i / 384 * 2 / 3), 255, 255})
	}
	return picture
}

// eggPixels is an egg as any image tool sees it.
func eggPixels(t testing.TB, g *genome.Genome, portrait image.Image) image.Image {
	var egg bytes.Buffer
	savestest.NoError(t, saves.WriteEgg(&egg, g, portrait))
	picture, err := png.Decode(&egg)
	savestest.NoError(t, err)
	return picture
}

func asPNG(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	savestest.NoError(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture))
	return file.Bytes()
}

func mustHatch(t *testing.T, how string, file []byte, want *genome.Genome) {
	t.Helper()
	if s, err := saves.Decode(file); err != nil || s.Format != saves.EggFormat || !bytes.Equal(s.Genome.Bytes(), want.Bytes()) {
		t.Errorf("%s: %v", how, err)
	}
}

func TestALosslessCopyOfAnEggHatches(t *testing.T) {
	g := creature.Founder()
	picture := eggPixels(t, g, gradient())
	deep, faded := image.NewRGBA64(picture.Bounds()), image.NewNRGBA(picture.Bounds())
	for _, to := range []draw.Image{deep, faded} {
		draw.Draw(to, to.Bounds(), picture, image.Point{}, draw.Src)
	}
	for i := 3; i < len(faded.Pix); i += 4 {
		faded.Pix[i] = uint8(i)
	}
	var bitmap bytes.Buffer
	savestest.NoError(t, bmp.Encode(&bitmap, picture))
	for how, file := range map[string][]byte{
		"saved again": asPNG(t, picture), "in 16 bits": asPNG(t, deep), "with alpha": asPNG(t, faded), "as a BMP": bitmap.Bytes(),
		"from a small, clear portrait": asPNG(t, eggPixels(t, g, image.NewNRGBA(image.Rect(3, 3, 11, 11)))),
	} {
		mustHatch(t, how, file, g)
	}
}

func TestAnEggLooksLikeItsPortrait(t *testing.T) {
	portrait := gradient().(*image.RGBA)
	for i, level := range eggPixels(t, creature.Founder(), portrait).(*image.RGBA).Pix {
		if level|1 != portrait.Pix[i]|1 {
			t.Fatalf("level %d went from %d to %d", i, portrait.Pix[i], level)
		}
	}
}

func TestTheLargestGenomeFitsInPixels(t *testing.T) {
	noise, rng := make([]byte, genome.MaxBytes-len("gend")-100), genometest.Rand(1)
	for i := range noise {
		noise[i] = uint8(rng.Uint32())
	}
	g, err := genome.Assemble(genome.Untagged, []genome.Gene{genome.NewGene(&genome.Genus{})}, string(noise))
	savestest.NoError(t, err)
	mustHatch(t, "saved again", asPNG(t, eggPixels(t, g, gradient())), g)
}

func TestALossyCopyIsRefusedWithItsCause(t *testing.T) {
	picture := eggPixels(t, creature.Founder(), gradient()).(*image.RGBA)
	var photo bytes.Buffer
	savestest.NoError(t, jpeg.Encode(&photo, picture, &jpeg.Options{Quality: 100}))
	smaller := image.NewRGBA(image.Rect(0, 0, 300, 300))
	draw.BiLinear.Scale(smaller, smaller.Rect, picture, picture.Rect, draw.Src, nil)
	huge := asPNG(t, smaller)
	binary.BigEndian.PutUint32(huge[20:], 1<<20) // its height
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	picture.Pix[4000] ^= 1
	for _, c := range []struct {
		file  []byte
		cause error
		words string
	}{
		{photo.Bytes(), saves.ErrStripped, "JPEG"},
		{asPNG(t, smaller), saves.ErrStripped, "resized"},
		{huge, saves.ErrStripped, "larger than any egg"},
		{asPNG(t, picture), envelope.ErrDamaged, "drawn on"},
	} {
		if _, err := saves.Decode(c.file); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%s: got %v", c.words, err)
		}
	}
}

func TestEggsSurviveImageMagick(t *testing.T) {
	if version, _ := exec.CommandContext(t.Context(), "convert", "-version").Output(); !bytes.Contains(version, []byte("ImageMagick")) {
		t.Skip("ImageMagick is not installed")
	}
	for name, load := range map[string]func(testing.TB) *genome.Genome{
		"founder":          func(testing.TB) *genome.Genome { return creature.Founder() },
		"largest real one": func(t testing.TB) *genome.Genome { return genometest.Real(t, "c1/kitkat.gen") },
	} {
		t.Run(name, func(t *testing.T) {
			g, egg := load(t), filepath.Join(t.TempDir(), "egg.png")
			savestest.NoError(t, saves.WriteGenome(egg, saves.KeepExisting, g, gradient))
			for _, options := range []string{
				"png:-", "-quality 10 png:-", "-interlace PNG png:-", "png48:-", "png32:-", "-alpha off png24:-", "-background red -flatten png:-",
				"-alpha set -channel A -evaluate set 40% png64:-", "-define webp:lossless=true webp:-", "bmp:-", "tiff:-",
			} {
				file, err := exec.CommandContext(t.Context(), "convert", append([]string{egg, "-strip"}, strings.Fields(options)...)...).Output()
				savestest.NoError(t, err)
				mustHatch(t, options, file, g)
			}
		})
	}
}

// FuzzEggPixels takes its input both as a file and as the pixels of a sound PNG.
func FuzzEggPixels(f *testing.F) {
	picture := eggPixels(f, genometest.FromText(f, "[[genus]]"), blankPortrait()).(*image.RGBA)
	var bitmap bytes.Buffer
	savestest.NoError(f, bmp.Encode(&bitmap, picture))
	for _, seed := range [][]byte{picture.Pix, asPNG(f, picture), bitmap.Bytes(), []byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		pixels := image.NewNRGBA(picture.Rect)
		copy(pixels.Pix, data)
		for _, file := range [][]byte{data, asPNG(t, pixels)} {
			if s, err := saves.Decode(file); err == nil && s.Genome == nil {
				t.Fatal("a file gave neither a genome nor an error")
			}
		}
	})
}
