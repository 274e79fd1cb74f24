//go:build windows || darwin

package speaker

import "github.com/ebitengine/oto/v3"

// player is kept, because the library stops one that is collected.
var player *oto.Player

// stream plays a speaker until the program ends.
func stream(s *Speaker) error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: s.Rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return err
	}
	<-ready
	player = device.NewPlayer(s)
	player.SetBufferSize(2 * int(latency.Seconds()*float64(s.Rate)))
	player.Play()
	return nil
}
