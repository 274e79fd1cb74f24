package art

import "math"

func icon(paint func(*pen)) *Sprite { return painted(96, 0, paint) }

// plainIcon is a white silhouette with slightly rounded corners.
func plainIcon(shapes ...shape) *Sprite {
	return icon(func(p *pen) {
		p.loop(White, .08, shapes...)
		p.fill(White, shapes...)
	})
}

// rimmedIcon is a white shape with a dark rim, to stand out over the scene.
func rimmedIcon(shapes ...shape) *Sprite {
	return icon(func(p *pen) {
		p.loop(White.outline(), .12, shapes...)
		p.rounded(White, .07, shapes...)
	})
}

func bar(x0, y0, x1, y1 float64) shape { return polygon(x0, y0, x1, y0, x1, y1, x0, y1) }

// Icons are white, one unit across and centred.
var Icons = struct {
	Play, Pause, Step, Slower, Faster, Sun, Moon, Speech, Follow, Pencil, Export, Close, Egg *Sprite
	Heart, Star, Drop, Note, Alarm, Snore                                                    *Sprite
}{
	Play:   plainIcon(polygon(-.24, -.32, .32, 0, -.24, .32)),
	Pause:  plainIcon(bar(-.26, -.3, -.12, .3), bar(.12, -.3, .26, .3)),
	Step:   plainIcon(polygon(-.3, -.28, .1, 0, -.3, .28), bar(.22, -.28, .28, .28)),
	Slower: plainIcon(polygon(.38, -.26, .04, 0, .38, .26), polygon(-.04, -.26, -.38, 0, -.04, .26)),
	Faster: plainIcon(polygon(-.38, -.26, -.04, 0, -.38, .26), polygon(.04, -.26, .38, 0, .04, .26)),
	Sun: icon(func(p *pen) {
		p.fill(White, disc(0, 0, .26))
		for i := range 8 {
			p.line(White, .08, polygon(0, .37, 0, .47).turned(float64(i)*math.Pi/4))
		}
	}),
	Moon:   plainIcon(blob(.05, -.38, .05, -.38, -.28, -.22, -.32, .14, -.02, .37, .35, .18, .35, .18, .04, .13, -.08, -.12)),
	Speech: plainIcon(oval(0, -.06, .38, .27), polygon(-.2, .1, -.26, .36, .06, .16)),
	Follow: icon(func(p *pen) {
		p.loop(White, .09, disc(0, 0, .3))
		p.fill(White, disc(0, 0, .11))
		for i := range 4 {
			p.line(White, .09, polygon(0, .3, 0, .45).turned(float64(i)*math.Pi/2))
		}
	}),
	Pencil: plainIcon(polygon(-.07, -.42, .07, -.42, .07, .22, 0, .42, -.07, .22).turned(math.Pi / 4)),
	Export: icon(func(p *pen) {
		p.line(White, .1, polygon(0, .14, 0, -.38), polygon(-.19, -.2, 0, -.4, .19, -.2), polygon(-.34, .08, -.34, .36, .34, .36, .34, .08))
	}),
	Close: icon(func(p *pen) { p.line(White, .11, polygon(-.26, -.26, .26, .26), polygon(.26, -.26, -.26, .26)) }),
	Egg:   plainIcon(blob(0, -.38, .2, -.22, .28, .1, .17, .33, 0, .38, -.17, .33, -.28, .1, -.2, -.22)),
	Heart: rimmedIcon(heartShape.scaled(.9)),
	Star:  rimmedIcon(star(0, .03, .46, .22, 5)),
	Drop:  rimmedIcon(blob(0, -.44, 0, -.44, .2, -.12, .29, .16, .17, .37, 0, .42, -.17, .37, -.29, .16, -.2, -.12)),
	Note:  rimmedIcon(oval(-.12, .26, .19, .15), bar(-.02, -.4, .07, .26), limb(.06, .07, .02, .04, -.36, .2, -.26, .3, -.08)),
	Alarm: rimmedIcon(limb(.12, .09, .06, 0, -.32, 0, .08), disc(0, .35, .09)),
	Snore: rimmedIcon(polygon(-.28, -.32, .28, -.32, .28, -.18, -.04, .17, .28, .17, .28, .32, -.28, .32, -.28, .18, .04, -.17, -.28, -.17)),
}

// handSprite paints a hand whose four fingers reach to these heights.
func handSprite(thumb shape, spread float64, reach ...float64) *Sprite {
	return painted(160, 0, func(p *pen) {
		skin := Hex(0xfff6e8)
		hand := []shape{oval(.02, .1, .235, .24), thumb}
		var creases []shape
		for i, top := range reach {
			x := -.14 + .112*float64(i)
			hand = append(hand, limb(.06, .06, .058, x, .05, x*spread, top))
			if i > 0 {
				creases = append(creases, polygon(x-.056, -.06, (x-.056)*spread, max(top, reach[i-1])))
			}
		}
		p.loop(Ink, .06, hand...)
		p.rounded(skin, .04, hand...)
		if spread <= 1 {
			p.line(Ink, .02, creases...)
		}
		cuff := limb(.06, .06, .06, -.12, .37, .02, .385, .16, .37)
		p.loop(Ink, .06, cuff)
		p.rounded(Hex(0x3aa6a0), .03, cuff)
	})
}

// Hands are the pointer in its attitudes, about one unit tall and centred on the palm.
var Hands = struct{ Open, Flat, Closed, Pointing *Sprite }{
	Open:     handSprite(limb(.075, .062, .056, -.12, .2, -.27, .12, -.37, -.01), 1.6, -.34, -.42, -.37, -.24),
	Flat:     handSprite(limb(.075, .062, .056, -.12, .2, -.23, .1, -.27, -.04), 1, -.35, -.42, -.38, -.27),
	Closed:   handSprite(limb(.075, .062, .056, -.12, .2, -.24, .12, -.24, 0), 1, -.14, -.17, -.15, -.1),
	Pointing: handSprite(limb(.075, .062, .056, -.12, .2, -.24, .14, -.29, .03), 1, -.44, -.16, -.13, -.08),
}
