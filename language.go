package chicle

// Languages returns the names of the languages in the project's localization files. The first is language 1.
func (ui *UI) Languages() []string { return ui.scene.Env.Languages() }

// Language returns the current language. It starts as the one that the project was saved with.
func (ui *UI) Language() int { return ui.scene.Env.Language() }

// SetLanguage retranslates every text and runs the rows that read the language. Language 0 shows the string IDs.
// A project with no translations takes any number from 0 up, for its rows to read.
func (ui *UI) SetLanguage(language int) error {
	if count := len(ui.scene.Env.Languages()); language < 0 || language > count && count > 0 {
		return badCall("there is no language %d: the project has 1 to %d, and 0 shows the string IDs", language, count)
	}
	ui.scene.SetLanguage(language)
	return nil
}

// Translate returns what a Text shows for a string ID in the current language.
func (ui *UI) Translate(id string) string {
	return ui.scene.Assets.Translations().Translate(id, ui.Language())
}
