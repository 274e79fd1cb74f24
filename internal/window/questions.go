package window

import (
	"slices"

	"savannah/creature"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/world"
)

// always is the Submit of a question whose failures the run reports.
func always(do func(string)) func(string) error {
	return func(text string) error { do(text); return nil }
}

func (a *App) askWords() {
	a.inspector.Unfolded = false // so that a narrow window shows who is spoken to
	words := []string{"yes", "no"}
	if actor := a.snapshot.Find(a.scene.Selected); actor != nil {
		words = slices.Insert(words, 0, actor.Name)
	}
	words = append(words, a.learnedWords()...)
	for _, meaning := range creature.Meanings() {
		if !slices.Contains(words, meaning) {
			words = append(words, meaning)
		}
	}
	a.ask(ui.Question{Label: "Say", Hint: "a name, one or two words, or both", Choices: words, Submit: always(a.speak)})
	a.prompt.limit, a.prompt.speech = world.MaxName+2*(world.MaxWordBytes+2), true
}

// learnedWords are those that the selected creature knows.
func (a *App) learnedWords() (words []string) {
	if a.inspecting() {
		for _, word := range a.snapshot.Details.Words {
			if word.Known {
				words = append(words, word.Text)
			}
		}
	}
	return words
}

func (a *App) askName() {
	if actor := a.requireSelected(); actor != nil {
		a.askToName(actor, "Rename "+actor.Name)
	}
}

func (a *App) askToName(actor *view.Actor, label string) {
	a.ask(ui.Question{Label: label, Hint: "a new name", Text: actor.Name, Submit: always(func(name string) {
		if name != actor.Name {
			a.run.Rename(actor.ID, name)
		}
	})})
	a.prompt.limit = population.MaxName
}

func (a *App) askImport() {
	if !a.inBrowser {
		a.ask(ui.Question{Label: "Import", Hint: "a file's path, or founder, champion or a baseline", Submit: always(func(text string) { a.run.Import(typedPath(text)) })})
		return
	}
	a.ask(ui.Question{Label: "Import", Hint: "founder, champion or a baseline", Submit: always(a.run.ImportBuiltIn)})
	a.prompt.chooser = true
}
