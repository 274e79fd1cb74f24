//go:build !windows && !darwin

package speaker

import (
	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// stream plays a speaker until the program ends.
func stream(s *Speaker) error {
	client, err := pulse.NewClient(pulse.ClientApplicationName("Savannah"))
	if err != nil {
		return err
	}
	// The library reads into a buffer of the longest length, which the latency alone would leave with little to spare.
	roomy := pulse.PlaybackRawOption(func(r *proto.CreatePlaybackStream) { r.BufferMaxLength = 1 << 20 })
	playback, err := client.NewPlayback(pulse.NewReader(s, proto.FormatInt16LE), pulse.PlaybackSampleRate(s.Rate), pulse.PlaybackLatency(latency.Seconds()), roomy)
	if err != nil {
		client.Close()
		return err
	}
	playback.Start()
	return nil
}
