// Package input describes what the user does, without reference to any window system.
package input

// Event is one thing that the user did. Events are queued, never sampled, so
// a click that is shorter than a frame still counts.
type Event struct {
	Kind   Kind
	X, Y   float64 // of the pointer, in points from the top left
	Button Button
	Key    Key
	Letter rune
	Scroll float64  // notches away from the user
	Spread float64  // how many times further apart two fingers are
	Paths  []string // dropped on the desktop window
	Files  []File   // or given to the page

	Shift   bool
	Command bool // Control, or Command on a Mac
}

// File is a file's content. Its name is only for showing, and is never a path.
type File struct {
	Name string
	Data []byte
	Err  error // why there is no Data
}

// Kind says which of an Event's fields matter.
type Kind uint8

// The kinds of event.
const (
	Moved Kind = iota
	Left       // the pointer has left the window
	Pressed
	Released
	Scrolled
	KeyDown // again as the key repeats
	KeyUp
	Typed
	Dropped // files, onto the window
	Pinched
	Away // nobody is watching, until the next frame
)

// Button is a button of the mouse.
type Button uint8

// The buttons.
const (
	Primary Button = iota
	Secondary
	Middle
)

// Key is a key: a character, as [LayoutKey] gives it, or one of the constants.
type Key rune

// The keys that type nothing.
const (
	Enter Key = -1 - iota
	Escape
	Backspace
	Tab
	ArrowLeft
	ArrowRight
	ArrowUp
	ArrowDown
	Help
)
