package scene

import (
	"maps"
	"math"
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/view"
)

// tile names one square of painted ground, at 2^level pixels to a square of the world.
type tile struct{ column, row, level int }

func (t tile) parent() tile { return tile{t.column >> 1, t.row >> 1, t.level - 1} }

const (
	finestLevel = 8
	// keptTiles is enough for a few screens at the highest density, in about 130 MB.
	keptTiles = 500
)

// terrain paints tiles of ground on another goroutine as the camera comes to
// need them, and shows coarser ones meanwhile.
type terrain struct {
	ground   *art.Ground
	minimap  *art.Sprite
	tiles    map[tile]*paintedTile
	finished chan []*paintedTile // nil when nothing is being painted
	frame    int
}

type paintedTile struct {
	tile
	sprite *art.Sprite
	drawn  int // the last frame that showed it
}

func newTerrain(land *view.Land) *terrain {
	ground := art.NewGround(land.Side)
	for _, site := range land.Sites {
		ground.AddScenery(site.Square.X, site.Square.Y, site.Scenery())
	}
	for i, soil := range land.Soils {
		ground.SetSoil(i%land.Side, i/land.Side, art.Soils[soil])
	}
	return &terrain{ground: ground, minimap: ground.Minimap(), tiles: map[tile]*paintedTile{}}
}

// Minimap is the whole land from above, in squares.
func (s *Scene) Minimap() *art.Sprite { return s.terrain.minimap }

func (t *terrain) paint(which tile) *paintedTile {
	return &paintedTile{tile: which, sprite: t.ground.Tile(which.column, which.row, math.Ldexp(1, which.level))}
}

// draw covers the window with ground.
func (t *terrain) draw(b art.Brush, camera *Camera, scale float64) {
	t.frame++
	t.collect()
	level := min(int(math.Ceil(math.Log2(camera.Zoom*scale*.8))), finestLevel)
	side := art.TileSize / math.Ldexp(1, level)
	first, last := camera.ToLand(0, 0), camera.ToLand(camera.Window.W, camera.Window.H)
	index := func(squares float64) int { return int(math.Floor(squares / side)) }

	var ready, missing []tile
	for row := index(first.Y * art.Foreshortening); row <= index(last.Y*art.Foreshortening); row++ {
		for column := index(first.X); column <= index(last.X); column++ {
			if wanted := (tile{column, row, level}); t.tiles[wanted] != nil {
				ready = append(ready, wanted)
			} else {
				missing = append(missing, wanted)
			}
		}
	}
	shown := ready
	for _, gap := range missing {
		shown = append(shown, t.coarserTile(gap))
	}
	slices.SortStableFunc(shown, func(a, b tile) int { return a.level - b.level })
	b = camera.place(b, Point{})
	for _, which := range shown {
		if p := t.tiles[which]; p.drawn != t.frame {
			p.drawn = t.frame
			b.Stamp(p.sprite)
		}
	}
	t.startPainting(missing)
}

// coarserTile finds a coarser tile that covers a missing one. A very coarse one
// covers the whole window, so the few that may be needed are painted at once.
func (t *terrain) coarserTile(gap tile) tile {
	for t.tiles[gap] == nil {
		if gap = gap.parent(); gap.level <= 1 && t.tiles[gap] == nil {
			t.tiles[gap] = t.paint(gap)
		}
	}
	return gap
}

// startPainting starts on a few missing tiles: few, because the camera may move on.
func (t *terrain) startPainting(missing []tile) {
	if t.finished != nil || len(missing) == 0 {
		return
	}
	finished := make(chan []*paintedTile, 1)
	t.finished = finished
	go func() {
		var batch []*paintedTile
		for _, which := range missing[:min(len(missing), 6)] {
			batch = append(batch, t.paint(which))
		}
		finished <- batch
	}()
}

func (t *terrain) collect() {
	select {
	case batch := <-t.finished:
		t.finished = nil
		if len(t.tiles) > keptTiles {
			maps.DeleteFunc(t.tiles, func(_ tile, p *paintedTile) bool { return p.drawn < t.frame-1 && p.level > 1 })
		}
		for _, p := range batch {
			t.tiles[p.tile] = p
		}
	default:
	}
}

// Painting reports whether the last frame showed coarse ground in place of some that is still being painted.
func (s *Scene) Painting() bool { return s.terrain.finished != nil }
