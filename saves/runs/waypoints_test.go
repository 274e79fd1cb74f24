package runs

import "testing"

func TestWaypointsStayFewAndEvenlySpread(t *testing.T) {
	const night = 8 * 60 // saves
	for bytesEach, want := range map[int64]int{1 << 20: mostWaypoints, 1 << 30: fewestWaypoints} {
		var kept []waypoint
		for save := range night {
			kept = thin(append(kept, waypoint{Serial: save, Seconds: 60 * float64(save)}), bytesEach)
		}
		if len(kept) != want || kept[0].Serial != 0 || kept[want-keptCheckpoints].Serial != night-keptCheckpoints {
			t.Fatalf("it kept %v", kept)
		}
		for i := 1; i < len(kept); i++ {
			if gap := kept[i].Serial - kept[i-1].Serial; gap > 2*night/(want-keptCheckpoints) {
				t.Errorf("%d minutes lie between two of %d", gap, want)
			}
		}
	}
}
