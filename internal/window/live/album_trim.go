package live

import (
	"slices"

	"savannah/internal/window/view"
)

// A garden that is left to run flat out would fill any album, so it forgets the oldest of all but the favourites.
const mostEntries, mostEndings = 10_000, 200

func (g *game) trimAlbum() {
	a, entries, endings := &g.album, 0, 0
	kept := make([]view.Entry, 0, len(a.Log)) // the window may be reading the old one
	for _, entry := range slices.Backward(a.Log) {
		subject := entry.About[0]
		if a.favourite(subject) {
			kept = append(kept, entry)
			continue
		}
		if entries++; entries <= mostEntries {
			kept = append(kept, entry)
		}
		if p := a.Pages[subject]; entry.Kind == view.Ended && p != nil {
			if endings++; endings > mostEndings {
				if p.Last, p.Lessons = nil, nil; p.Parents == noParents {
					delete(a.Pages, subject)
				}
			}
		}
	}
	if len(kept) < len(a.Log) {
		slices.Reverse(kept)
		a.Log, g.watch.story, g.watch.read, g.gardenCache.gone, g.gardenCache.read = kept, nil, 0, nil, 0
	}
}
