package names

import (
	"fmt"
	"math"
	"regexp"
	"strconv"

	"savannah/genome"
)

const (
	rateStep  = 8 // codes that give the same speed
	slowest   = 31
	neverRate = genome.Rate(255)
)

// halfLife is the ticks in which a speed from 1 to 30 halves a value.
func halfLife(speed int) float64 { return math.Ldexp(27.4, speed-7) }

var halfLifeNames = func() (names [slowest + 1]string) {
	names[0], names[slowest] = "instant", "never"
	for speed := 1; speed < slowest; speed++ {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(halfLife(speed), 'g', 2, 64), 64)
		names[speed] = strconv.FormatFloat(rounded, 'f', -1, 64) + " ticks"
	}
	return names
}()

// HalfLife gives a rate as the time that it takes to halve a value.
func HalfLife(r genome.Rate) string { return halfLifeNames[r/rateStep] }

// Rate is HalfLife, and then the code in brackets unless the time implies it.
func Rate(r genome.Rate) string {
	if r == PlainRate(r) {
		return HalfLife(r)
	}
	return HalfLife(r) + " (" + strconv.Itoa(int(r)) + ")"
}

// PlainRate is the usual one of the eight codes that give a rate's speed.
func PlainRate(r genome.Rate) genome.Rate { return rateFor(int(r / rateStep)) }

func rateFor(speed int) genome.Rate {
	if speed == slowest {
		return neverRate
	}
	return genome.Rate(speed * rateStep)
}

var ratePattern = regexp.MustCompile(`^(?:(instant)|(never)|(\d+\.?\d*) *ticks?) *(?:\((\d+)\))?$`)

// ParseRate reads what Rate writes, any other time (giving the nearest), or a
// bare code. A code in brackets gives way to a time that disagrees with it.
func ParseRate(text string) (genome.Rate, error) {
	if code, err := strconv.ParseUint(text, 10, 8); err == nil {
		return genome.Rate(code), nil
	}
	m := ratePattern.FindStringSubmatch(text)
	if m == nil {
		return 0, fmt.Errorf(`%q is not a rate; write a half-life such as "27 ticks", "instant" or "never", or a code from 0 to 255`, text)
	}
	speed := 0
	if m[2] != "" {
		speed = slowest
	}
	if ticks, _ := strconv.ParseFloat(m[3], 64); ticks > 0 {
		for speed = 1; speed < slowest && ticks > halfLife(speed)*math.Sqrt2; {
			speed++
		}
	}
	if code, err := strconv.ParseUint(m[4], 10, 8); err == nil && int(code/rateStep) == speed {
		return genome.Rate(code), nil
	}
	return rateFor(speed), nil
}

// Weight writes a link's weight with as few digits as pick it out.
func Weight(w genome.Weight) string {
	for digits := 0; ; digits++ {
		text := strconv.FormatFloat(w.Real(), 'f', digits, 64)
		if back, err := ParseWeight(text); err == nil && back == w {
			return text
		}
	}
}

// ParseWeight reads a real number as the nearest weight.
func ParseWeight(text string) (genome.Weight, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(x) <= 4) {
		return 0, fmt.Errorf("%q is not a weight; write a number from -4 to 4, such as 0.25", text)
	}
	return genome.NearestWeight(x), nil
}
