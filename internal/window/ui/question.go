package ui

// Question asks for a line of text.
type Question struct {
	Label, Hint string
	Text        string   // the answer so far, which the first letter typed replaces
	Choices     []string // some answers that can be pressed
	// Submit takes the answer. If it refuses, the user is told why and may try again.
	Submit func(string) error
}
