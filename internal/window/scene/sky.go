package scene

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/view"
)

// sky is the light and the weather as they are shown, which trail the world's a little.
type sky struct {
	light art.Colour
	rain  float64
	snow  float64
}

var moonlight, dawnlight = art.Hex(0x4a60a4), art.Hex(0xfff0e2)

// daylight is the colour of the light through a day whose last third is night.
var daylight = []struct {
	hour  float64
	light art.Colour
}{
	{0, dawnlight}, {.08, art.Hex(0xfff8f0)}, {.2, art.White}, {.46, art.White}, {.56, art.Hex(0xffefd2)}, {.63, art.Hex(0xffc9a6)},
	{.665, art.Hex(0xc08ea6)}, {.7, moonlight}, {.94, moonlight}, {.975, art.Hex(0xb493b4)}, {1, dawnlight},
}

func lightAt(hour float64) art.Colour {
	light := daylight[0].light
	for i, key := range daylight[1:] {
		light = light.Mix(key.light, art.Ramp(daylight[i].hour, key.hour, hour))
	}
	return light
}

func (s *sky) advance(snapshot *view.Snapshot, seconds, rate float64) {
	// When days go by in seconds the light holds steady, or the window would strobe.
	blur := art.Ramp(60, 150, rate)
	wanted := lightAt(snapshot.Hour()).Multiply(art.White.Mix(art.Hex(0xdde6f2), s.rain)).Mix(art.White, blur)
	s.light = s.light.Mix(wanted, ease(3, seconds))
	// The world has one figure for a day's rain, which is shown as a shower after noon.
	shower := art.Ramp(.3, .34, snapshot.Hour()) * art.Ramp(.52, .48, snapshot.Hour())
	s.rain += (snapshot.Rain*shower*(1-blur) - s.rain) * ease(1, seconds)
	wintry := 0.0
	if snapshot.Season == view.Winter {
		wintry = 1 - blur
	}
	s.snow += (wintry - s.snow) * ease(1, seconds)
}

// night is 0 by day and 1 in full dark.
func (s *sky) night() float64 { return art.Ramp(.95, .35, float64(s.light.R)) }

var lamplight = art.Hex(0xff9a30)

// drawLamps lights the ground before each den after dark.
func (s *Scene) drawLamps(b art.Brush) {
	for _, lamp := range s.lamps {
		glow := lamplight.Glow(s.sky.night() * (.55 + .03*math.Sin(5*s.clock+lamp.X)))
		s.Camera.place(b, lamp).Stretch(1, art.Foreshortening).Tint(glow).Haze(0, 0, lampReach)
	}
}

const lampReach = 2.1 // squares

// lightOn is the light that falls on something standing at a point.
func (s *Scene) lightOn(at Point) art.Colour {
	light := s.sky.light
	for _, lamp := range s.lamps {
		if math.Abs(lamp.X-at.X) < lampReach {
			light = light.Mix(art.Hex(0xffd9b0), .85*s.sky.night()*art.Ramp(lampReach, 0, at.distance(lamp)))
		}
	}
	return light
}

// drawWeather adds the night air, fireflies over the water, rain and snow.
func (s *Scene) drawWeather(b art.Brush) {
	night := s.sky.night()
	if night > 0 {
		// Blue light alone only turns yellow grass grey, so some blue is added too.
		b.Tint(art.Hex(0x030a28).Glow(night)).Box(s.Camera.Window)
	}
	if night > 0 && s.Camera.Zoom >= detailZoom {
		for _, p := range s.visible {
			if p.kind.Lushness > .3 {
				t := s.clock + float64(p.variant)
				fly := s.Camera.place(b, p.at).Move(.7*math.Sin(t*.37), -.5+.35*math.Sin(t*.59))
				fly = fly.Tint(art.Hex(0xe4ff7a).Glow(night * art.Ramp(-.4, .8, math.Sin(t*1.3))))
				fly.Fade(.5).Haze(0, 0, .13)
				fly.Dot(0, 0, .02)
			}
		}
	}
	window := s.Camera.Window
	if s.sky.snow > .01 {
		b.Tint(art.Hex(0xe4f0ff).Fade(.24 * s.sky.snow)).Box(window)
	}
	for flake := range int(180 * s.sky.snow) {
		_, fall := math.Modf(.09*s.clock + art.Hash(flake, 0, 0))
		sway, size := 14*math.Sin(s.clock+float64(flake)), 1.5+2*art.Hash(flake, 0, 2)
		b.Tint(art.White.Fade(.9)).Dot(art.Hash(flake, 0, 1)*window.W+sway, fall*window.H, size)
	}
	for drop := range int(160 * s.sky.rain) {
		round, fall := math.Modf(1.5*s.clock + art.Hash(drop, 0, 0))
		x, y := art.Hash(drop, int(round), 1)*window.W-40*fall, art.Hash(drop, int(round), 2)*window.H+260*(fall-.5)
		b.Tint(art.Hex(0xe6f4ff).Fade(.5*math.Sin(math.Pi*fall))).Line(x, y, x-3, y+20, 1.4)
	}
}
