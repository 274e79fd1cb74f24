//go:build window

package screen

import (
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"savannah/internal/window/input"
)

var buttons = map[glfw.MouseButton]input.Button{
	glfw.MouseButtonLeft: input.Primary, glfw.MouseButtonRight: input.Secondary, glfw.MouseButtonMiddle: input.Middle,
}

var keys = map[glfw.Key]input.Key{
	glfw.KeyEnter: input.Enter, glfw.KeyKPEnter: input.Enter, glfw.KeyEscape: input.Escape,
	glfw.KeyBackspace: input.Backspace, glfw.KeyTab: input.Tab, glfw.KeyF1: input.Help,
	glfw.KeyLeft: input.ArrowLeft, glfw.KeyRight: input.ArrowRight, glfw.KeyUp: input.ArrowUp, glfw.KeyDown: input.ArrowDown,
}

// listen replaces pixel's callbacks, which keep only each button's latest
// state and so lose a press and release that fall in one frame.
func (w *window) listen() {
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		points := w.pointsPerUnit()
		w.pointerX, w.pointerY = x*points, y*points
		w.queue(input.Event{Kind: input.Moved}, 0)
	})
	w.native.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered {
			w.queue(input.Event{Kind: input.Left}, 0)
		}
	})
	w.native.SetMouseButtonCallback(func(_ *glfw.Window, native glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		if button, known := buttons[native]; known {
			w.queue(input.Event{Kind: either(action, input.Pressed, input.Released), Button: button}, mods)
		}
	})
	w.native.SetKeyCallback(func(_ *glfw.Window, native glfw.Key, code int, action glfw.Action, mods glfw.ModifierKey) {
		key, known := keys[native]
		// GLFW numbers the keys that type by what they type on a US keyboard.
		if !known && native >= glfw.KeySpace && native <= glfw.KeyGraveAccent {
			named, _ := utf8.DecodeRuneInString(glfw.GetKeyName(native, code))
			key, known = input.LayoutKey(named, rune(native)), true
		}
		if known {
			w.queue(input.Event{Kind: either(action, input.KeyDown, input.KeyUp), Key: key}, mods)
		}
	})
	w.native.SetCharCallback(func(_ *glfw.Window, letter rune) { w.queue(input.Event{Kind: input.Typed, Letter: letter}, 0) })
	w.native.SetScrollCallback(func(_ *glfw.Window, _, y float64) { w.queue(input.Event{Kind: input.Scrolled, Scroll: y}, 0) })
	w.native.SetDropCallback(func(_ *glfw.Window, paths []string) { w.queue(input.Event{Kind: input.Dropped, Paths: paths}, 0) })
}

func either(action glfw.Action, down, up input.Kind) input.Kind {
	if action == glfw.Release {
		return up
	}
	return down
}

func (w *window) queue(event input.Event, mods glfw.ModifierKey) {
	event.X, event.Y = w.pointerX, w.pointerY
	event.Shift, event.Command = mods&glfw.ModShift != 0, mods&(glfw.ModControl|glfw.ModSuper) != 0
	w.events = append(w.events, event)
}
