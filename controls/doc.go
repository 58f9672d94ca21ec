// Package controls makes the components of a Gum project work as buttons, sliders, lists and so on.
//
// A component becomes a control by having one of Gum's behaviors, such as ButtonBehavior, and the control finds its
// parts by the names that Gum gives them. Pass [Standard] when making the UI, then take controls from their nodes:
//
//	ui := chicle.New(project, &chicle.Options{Controls: controls.Standard()})
//	screen, err := ui.Show("Screens/Title")
//	controls.ButtonOf(screen.Find("Play")).OnClick(start)
//
// ButtonOf and its kin never return nil. For a node that is no such control they report a problem, and return a
// control that does nothing until a reload makes the node one.
//
// Every control has the methods of [Base]. A control's properties are variables of its node, so the editor, rows and
// [chicle.Node.Set] reach them as well as the methods here do. Each On method returns a function that stops its
// handler.
package controls
