// Package chicle runs the UI of a Gum project in a Go game.
//
// Load a [Project], make a [UI] of it, and show a screen:
//
//	project, err := chicle.Load(files, "ui/Game.gumx")
//	ui := chicle.New(project, nil)
//	title, err := ui.Show("Screens/Title")
//	title.Find("Score").SetText("1200")
//
// Package ebitengine draws a UI in a window, raster draws it into an image, controls makes its buttons and lists
// work, and hotreload follows the designer's saves.
//
// The project's variable references, called rows, stay live like a spreadsheet's formulas: a write to a variable
// reaches everything that reads it, and so does a style ([UI.SetStyle]). Nothing needs a refresh.
//
// A Project is immutable and safe to share. A UI and its nodes belong to one goroutine.
//
// A method that returns an error does not also report it. One that returns none, such as a typed setter or
// [Node.Find], reports a mistake as a [Problem] and carries on.
package chicle
