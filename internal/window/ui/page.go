// Package ui is the window's panels and buttons. They are laid out afresh each
// frame, and each leaves behind the region in which it answers the pointer.
package ui

import (
	"cmp"
	"slices"

	"savannah/internal/art"
)

// The colours of panels.
var (
	Panel  = art.Hex(0x2e2024)
	Sunken = art.Hex(0x221719)
	Raised = art.Hex(0x46333a)
	Text   = art.Cream
	Muted  = art.Hex(0xbfa596)
)

// Page is one frame's panels.
type Page struct {
	art.Brush
	PointerX, PointerY float64
	regions            []Region
	scrollArea         art.Rect
	scroll             func(notches float64)
}

// Region is a part of the window that takes the pointer from the scene.
type Region struct {
	art.Rect
	Label string // the words on it, if any
	Hint  string
	Press func()
	Drag  func(x, y float64) // on the press, and on each move until the release
}

// Begin starts a new frame.
func (p *Page) Begin(b art.Brush) { p.Brush, p.regions, p.scroll = b, p.regions[:0], nil }

// Regions are the frame's, the topmost last.
func (p *Page) Regions() []Region { return p.regions }

// OnScroll gives the wheel something to do over an area.
func (p *Page) OnScroll(area art.Rect, scroll func(notches float64)) {
	p.scrollArea, p.scroll = area, scroll
}

// Scroll turns the wheel at the pointer.
func (p *Page) Scroll(notches float64) {
	if p.scroll != nil && p.Hovers(p.scrollArea) {
		p.scroll(notches)
	}
}

// AddRegion adds a region over those before it.
func (p *Page) AddRegion(r Region) { p.regions = append(p.regions, r) }

// At returns the topmost region at a place.
func (p *Page) At(x, y float64) (Region, bool) {
	for _, r := range slices.Backward(p.regions) {
		if r.Contains(x, y) {
			return r, true
		}
	}
	return Region{}, false
}

// Hovers reports whether the pointer is in a rectangle.
func (p *Page) Hovers(r art.Rect) bool { return r.Contains(p.PointerX, p.PointerY) }

// Card draws a panel's background.
func (p *Page) Card(r art.Rect) {
	p.Tint(Panel).RoundBox(r, 14)
	p.AddRegion(Region{Rect: r})
}

// Popup is a Card that may lie over another.
func (p *Page) Popup(r art.Rect) {
	p.Tint(Muted.Fade(.7)).RoundBox(r.Inset(-1.5), 15.5)
	p.Card(r)
}

// Button is something to press.
type Button struct {
	Icon   *art.Sprite
	Colour art.Colour // of the icon; the text's if zero
	Label  string
	Hint   string
	On     bool
	Press  func()
}

// Button draws a button.
func (p *Page) Button(r art.Rect, b Button) {
	ink := Text
	switch {
	case b.On:
		p.Tint(art.Gold).RoundBox(r, 9)
		ink = art.Ink
	case p.Hovers(r):
		p.Tint(Raised).RoundBox(r, 9)
	}
	x, y := r.Centre()
	if b.Icon != nil {
		if b.Label != "" {
			x -= art.Strong.Width(b.Label)/2 + 3
		}
		p.Move(x, y).Scale(19).Tint(cmp.Or(b.Colour, ink)).Stamp(b.Icon)
		p.Tint(ink).Text(art.Strong, x+15, y, b.Label)
	} else {
		p.Tint(ink).TextCentred(art.Strong, x, y, b.Label)
	}
	p.AddRegion(Region{Rect: r, Label: b.Label, Hint: b.Hint, Press: b.Press})
}

// Meter draws a bar that is a share full.
func (p *Page) Meter(r art.Rect, share float64, colour art.Colour) {
	p.Tint(Sunken).RoundBox(r, r.H/2)
	if share > 0 {
		r.W = max(r.W*min(share, 1), r.H)
		p.Tint(colour).RoundBox(r, r.H/2)
	}
}

// Hint explains the region under the pointer, within a window.
func (p *Page) Hint(window art.Rect) {
	region, _ := p.At(p.PointerX, p.PointerY)
	if region.Hint == "" {
		return
	}
	box := art.Rect{Y: region.Y - 38, W: art.Small.Width(region.Hint) + 20, H: 24}
	if box.Y < 4 {
		box.Y = region.Y + region.H + 14
	}
	middle, _ := region.Centre()
	box.X = min(max(middle-box.W/2, 6), window.W-box.W-6)
	p.Tint(art.Cream).RoundBox(box, 8)
	p.Tint(art.Ink).Text(art.Small, box.X+10, box.Y+12, region.Hint)
}
