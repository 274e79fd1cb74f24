package window

import (
	"savannah/internal/art"
	"savannah/internal/window/scene"
	"savannah/internal/window/screen"
	"savannah/internal/window/sound"
	"savannah/internal/window/view"
)

// ears keeps the creatures from all being heard at once, or twice for the same thing.
type ears struct {
	heard               *view.Snapshot
	speech              map[view.ID]string
	nextVoice, nextMeal float64
}

// Seconds between sounds of a kind.
const voiceGap, mealGap = .7, .6

func (a *App) play(effect sound.Effect) {
	if !a.muted {
		a.output.Sounds = append(a.output.Sounds, effect())
	}
}

func (a *App) playVoice(actor *view.Actor, tone sound.Tone, words string) {
	a.ears.nextVoice = a.clock + voiceGap
	a.play(func() screen.Sound { return sound.Voice(sound.Pitch(actor.Figure), tone, words) })
}

func (a *App) toggleMute() {
	a.muted = !a.muted
	a.run.SetMuted(a.muted)
	a.showMessage(map[bool]string{true: "Sound is off.", false: "Sound is on."}[a.muted])
}

func (a *App) playTouch(id view.ID, touch scene.Touch) {
	effect, tone, cry := sound.Pet, sound.Glad, "hi hi"
	if touch == scene.Slap {
		effect, tone, cry = sound.Slap, sound.Hurt, "au"
	}
	a.play(effect)
	if actor := a.snapshot.Find(id); actor != nil {
		a.playVoice(actor, tone, cry)
	}
}

// listen plays what is newly said, eaten and drunk near enough to be seen.
func (a *App) listen() {
	e := &a.ears
	if e.heard == a.snapshot || a.muted {
		return
	}
	stepped, before := e.heard != nil && e.heard.Now != a.snapshot.Now, e.speech
	e.heard, e.speech = a.snapshot, map[view.ID]string{}
	for i := range a.snapshot.Actors {
		actor := &a.snapshot.Actors[i]
		if !isCreature(actor.ID) || actor.Speech == "" && actor.Food == "" && actor.Act != art.Drinking || !a.scene.InEarshot(actor.ID) {
			continue
		}
		e.speech[actor.ID] = actor.Speech
		switch {
		case !stepped:
		case actor.Speech != "" && actor.Speech != before[actor.ID] && a.clock >= e.nextVoice:
			a.playVoice(actor, sound.Plain, actor.Speech)
		case actor.Food != "" && a.clock >= e.nextMeal:
			e.nextMeal = a.clock + mealGap
			a.play(sound.Munch)
		case actor.Act == art.Drinking && a.clock >= e.nextMeal:
			e.nextMeal = a.clock + mealGap
			a.play(sound.Sip)
		}
	}
}
