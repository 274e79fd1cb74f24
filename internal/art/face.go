package art

// Face is an expression.
type Face uint8

// The expressions.
const (
	Calm Face = iota
	Happy
	Delighted
	Sad
	Afraid
	Angry
	Pained
	Weary
	Curious
	Loving
	Dozing
	Chewing
	faceCount
)

// features are how one expression is drawn. Each eye is painted about its own
// centre, with inward +1 or -1 pointing toward the nose.
type features struct {
	eye   func(p *pen, at func(shape) shape, inward float64)
	mouth func(*pen)
	brow  float64 // how far the inner end is raised; without it there is no brow
	droop float64 // of the ears, in radians
}

var expressions = [faceCount]features{
	Calm:      {eye: openEye(1, 0), mouth: smile},
	Happy:     {eye: openEye(1.04, 0), mouth: grin, droop: -.1},
	Delighted: {eye: shutEye(-.034), mouth: grin, droop: -.18},
	Sad:       {eye: openEye(1.04, 0), mouth: frown, brow: .024, droop: .75},
	Afraid:    {eye: wideEye, mouth: gasp(.034), brow: .028, droop: .55},
	Angry:     {eye: openEye(.95, .3), mouth: frown, brow: -.03, droop: .3},
	Pained:    {eye: clenchedEye, mouth: gasp(.03), brow: .016, droop: .9},
	Weary:     {eye: openEye(1, .5), mouth: flatMouth, droop: .5},
	Curious:   {eye: openEye(1.14, 0), mouth: gasp(.016), droop: -.22},
	Loving:    {eye: heartEye, mouth: grin, droop: -.1},
	Dozing:    {eye: shutEye(.022), mouth: smile, droop: .45},
	Chewing:   {eye: shutEye(-.028), mouth: gasp(.026)},
}

// faces holds each expression, and then each again in mid-blink.
var faces = variants(2*int(faceCount), creatureDensity, func(p *pen, variant int) {
	f := expressions[variant%int(faceCount)]
	if variant >= int(faceCount) {
		f.eye = shutEye(.012)
	}
	p.haze(Rose.Fade(.55), -.125, .095, .058, .038, .3)
	p.haze(Rose.Fade(.55), .198, .095, .046, .036, .3)
	for _, side := range [][2]float64{{-.062, 1}, {.142, -1}} {
		x, inward := side[0], side[1]
		at := func(s shape) shape { return s.moved(x, .008) }
		f.eye(p, at, inward)
		if f.brow != 0 {
			p.line(Ink, .014, at(polygon(-.04*inward, -.082+f.brow/3, .035*inward, -.082-f.brow)))
		}
	}
	f.mouth(p)
	p.fill(Hex(0x6b3a34), blob(.018, .066, .044, .06, .07, .066, .044, .092))
})

func openEye(size, lid float64) func(*pen, func(shape) shape, float64) {
	return func(p *pen, at func(shape) shape, _ float64) {
		ball, top := oval(0, 0, .046*size, .058*size), (2*lid-1)*.058*size
		for i := range ball {
			ball[i].Y = max(ball[i].Y, top)
		}
		p.fill(Ink, at(ball))
		p.within(func() {
			p.fill(Hex(0x93552f), at(oval(.002, .046, .036, .03)))
			p.fill(White, at(disc(-.013, max(-.022, top+.018), .018*size)), at(disc(.018, .022, .008)))
		}, at(ball))
		if lid > 0 {
			p.line(Ink, .012, at(polygon(-.05, top, .05, top)))
		}
	}
}

func shutEye(sag float64) func(*pen, func(shape) shape, float64) {
	return func(p *pen, at func(shape) shape, _ float64) {
		p.line(Ink, .018, at(curve(-.044, .01, -.024, .01+sag*.8, 0, .01+sag, .024, .01+sag*.8, .044, .01)))
	}
}

func wideEye(p *pen, at func(shape) shape, _ float64) {
	p.fill(Ink, at(oval(0, 0, .056, .066)))
	p.fill(White, at(oval(0, 0, .046, .056)))
	p.fill(Ink, at(disc(0, .002, .02)))
}

func clenchedEye(p *pen, at func(shape) shape, inward float64) {
	p.line(Ink, .018, at(polygon(-.035*inward, -.03, .035*inward, .005, -.035*inward, .035)))
}

func heartEye(p *pen, at func(shape) shape, _ float64) {
	p.fill(Hex(0xe83a5f), at(heartShape.scaled(.125)))
}

var heartShape = blob(0, .45, 0, .45, -.38, .1, -.48, -.2, -.27, -.43, 0, -.22, 0, -.22, .27, -.43, .48, -.2, .38, .1)

func smile(p *pen) {
	p.line(Ink, .011, curve(-.004, .11, .02, .124, .044, .102), curve(.044, .102, .068, .124, .09, .11))
}

func frown(p *pen)     { p.line(Ink, .012, curve(.01, .136, .044, .118, .078, .136)) }
func flatMouth(p *pen) { p.line(Ink, .012, polygon(.022, .124, .068, .124)) }

func grin(p *pen) {
	openMouth(p, blob(-.002, .108, -.002, .108, .044, .112, .09, .108, .09, .108, .074, .154, .044, .168, .014, .154))
}

func gasp(radius float64) func(*pen) {
	return func(p *pen) { openMouth(p, oval(.044, .11+radius, radius*.9, radius)) }
}

func openMouth(p *pen, mouth shape) {
	p.fill(Hex(0x5e2426), mouth)
	p.within(func() { p.fill(Rose, oval(.046, .168, .034, .028)) }, mouth)
}
