package controls_test

import (
	"fmt"
	"strings"

	"github.com/chicle-ui/chicle/internal/projecttest"
)

const looks = "Enabled Disabled Highlighted Pushed Focused HighlightedFocused"

// kit returns a project with a component for each control, named after its behavior, and an empty screen S. Each
// Background is as red as the style Components/Styles.Red.
func kit() *projecttest.Project {
	p := projecttest.New()
	p.Component("Styles").Var("Red", "int", 10).Var("RowHeight", "float", 20.0)
	p.Component("Pane").Instance("Fill", "ColoredRectangle")
	p.Screen("S")
	p.Screen("Other")
	addButtons(p)
	addRanges(p)
	addScrollers(p)
	addTextBoxes(p)
	addFrames(p)
	return p
}

// control adds a component with a Background, and a state for each of some looks that makes it greener.
func control(p *projecttest.Project, name string, width, height float64, looks string) *projecttest.Element {
	e := p.Component(name).Behavior(name+"Behavior").Set("Width", width).Set("Height", height).
		Set("HasEvents", true).Set("ExposeChildrenEvents", true)
	filling(e, "Background", "ColoredRectangle").Row("Background", "Red = Components/Styles.Red")
	for i, look := range strings.Fields(looks) {
		e.State(name+"Category/"+look).Set("Background.Green", i)
	}
	return e.State("Default")
}

// filling adds an instance that is as large as its parent.
func filling(e *projecttest.Element, name, typeName string) *projecttest.Element {
	return e.Instance(name, typeName).Set(name+".Width", 0.0).Set(name+".WidthUnits", "RelativeToParent").
		Set(name+".Height", 0.0).Set(name+".HeightUnits", "RelativeToParent")
}

func placed(e *projecttest.Element, name, typeName string, x, y, width, height float64) *projecttest.Element {
	return e.Instance(name, typeName).Set(name+".X", x).Set(name+".Y", y).Set(name+".Width", width).Set(name+".Height", height)
}

func captioned(e *projecttest.Element) *projecttest.Element {
	return filling(e, "TextInstance", "Text").Set("TextInstance.Text", "")
}

func addButtons(p *projecttest.Project) {
	captioned(control(p, "Button", 100, 20, looks)).Expose("TextInstance.Text", "Text")
	var ticked string
	for look := range strings.FieldsSeq(looks) {
		ticked += fmt.Sprintf("%[1]sOn %[1]sOff %[1]sIndeterminate ", look)
	}
	captioned(control(p, "CheckBox", 100, 20, ticked))
	captioned(control(p, "RadioButton", 100, 20, ticked))
	captioned(control(p, "Toggle", 100, 20, "EnabledOn EnabledOff"))
	captioned(control(p, "Label", 100, 20, ""))
}

// A slider's track runs from 10 to 110. A scroll bar has arrows of 10 at its ends.
func addRanges(p *projecttest.Project) {
	slider := control(p, "Slider", 120, 20, looks)
	filling(slider, "TrackInstance", "Container").Set("TrackInstance.X", 10.0).Set("TrackInstance.Width", -20.0)
	placed(slider, "ThumbInstance", "Button", 0, 0, 10, 20).Set("ThumbInstance.Parent", "TrackInstance").Set("ThumbInstance.XOrigin", "Center")

	bar := control(p, "ScrollBar", 10, 120, "")
	filling(bar, "TrackInstance", "Container").Set("TrackInstance.Y", 10.0).Set("TrackInstance.Height", -20.0)
	placed(bar, "ThumbInstance", "Button", 0, 0, 10, 20).Set("ThumbInstance.Parent", "TrackInstance")
	placed(bar, "UpButtonInstance", "Button", 0, 0, 10, 10)
	placed(bar, "DownButtonInstance", "Button", 0, -10, 10, 10).Set("DownButtonInstance.YUnits", "PixelsFromBottom")
}

// Each scroller shows 100 by 100 of its content, beside its bar. A row is 20 high.
func addScrollers(p *projecttest.Project) {
	for _, name := range []string{"ScrollViewer", "ItemsControl", "ListBox"} {
		e := control(p, name, 110, 100, "Enabled Disabled Focused")
		filling(e, "ClipContainerInstance", "Container").Set("ClipContainerInstance.Width", -10.0).Set("ClipContainerInstance.ClipsChildren", true)
		filling(e, "InnerPanelInstance", "Container").Set("InnerPanelInstance.Parent", "ClipContainerInstance").
			Set("InnerPanelInstance.HeightUnits", "RelativeToChildren").Set("InnerPanelInstance.ChildrenLayout", "TopToBottomStack")
		const bar = "VerticalScrollBarInstance"
		placed(e, bar, "ScrollBar", -10, 0, 10, 0).Set(bar+".XUnits", "PixelsFromRight").Set(bar+".HeightUnits", "RelativeToParent")
	}
	captioned(control(p, "ListBoxItem", 100, 20, "Enabled Disabled Highlighted Selected Focused")).Row("", "Height = Components/Styles.RowHeight")
	placed(captioned(control(p, "ComboBox", 110, 20, looks)), "ListBoxInstance", "ListBox", 0, 20, 110, 100)
}

func addTextBoxes(p *projecttest.Project) {
	for _, name := range []string{"TextBox", "PasswordBox"} {
		e := control(p, name, 100, 20, "Enabled Disabled Highlighted Focused").Set("ClipsChildren", true).Instance("SelectionInstance", "ColoredRectangle")
		placed(captioned(e).Set("TextInstance.WidthUnits", "RelativeToChildren"), "CaretInstance", "ColoredRectangle", 0, 0, 1, 20)
	}
}

func addFrames(p *projecttest.Project) {
	filling(control(p, "Menu", 300, 20, "Enabled Disabled"), "InnerPanelInstance", "Container").Set("InnerPanelInstance.ChildrenLayout", "LeftToRightStack")
	const submenu = "SubItemContainerInstance"
	placed(captioned(control(p, "MenuItem", 60, 20, "Enabled Disabled Highlighted Selected Focused")), submenu, "Container", 0, 0, 60, 0).
		Set(submenu+".HeightUnits", "RelativeToChildren").Set(submenu+".ChildrenLayout", "TopToBottomStack")

	window := filling(control(p, "Window", 200, 100, ""), "InnerPanelInstance", "Container").Set("MinWidth", 50.0)
	filling(window, "TitleBarInstance", "Container").Set("TitleBarInstance.Height", 20.0).Set("TitleBarInstance.HeightUnits", "Absolute")
	for name, units := range map[string]string{"BorderLeftInstance": "PixelsFromLeft", "BorderRightInstance": "PixelsFromRight"} {
		filling(window, name, "Container").Set(name+".Width", 6.0).Set(name+".WidthUnits", "Absolute").Set(name+".XUnits", units).Set(name+".X", -3.0)
	}

	control(p, "Splitter", 100, 10, looks)
	control(p, "Panel", 100, 100, "")
	p.Component("StackPanel").Behavior("StackPanelBehavior").Set("ChildrenLayout", "TopToBottomStack")
	captioned(control(p, "Tooltip", 100, 20, ""))
	captioned(control(p, "Toast", 100, 20, ""))
	captioned(control(p, "DialogBox", 100, 40, "")).Set("TextInstance.TextOverflowVerticalMode", "TruncateLine").
		Instance("ContinueIndicatorInstance", "ColoredRectangle")
}

// gallery returns a kit whose screen has one of each control, named after its behavior, in a grid of 150 by 120.
func gallery() *projecttest.Project {
	p := kit()
	s := p.Screen("S")
	for i, name := range galleryNames() {
		s.Instance(name, name).Set(name+".X", float64(i%5*150)).Set(name+".Y", float64(i/5*120))
	}
	for _, name := range []string{"A", "B", "C", "D", "E", "F", "G"} {
		s.Instance(name, "Button").Set(name+".Parent", "ScrollViewer.InnerPanelInstance")
	}
	s.Set("Menu.Width", 140.0).Set("Window.Width", 140.0).
		Instance("File", "MenuItem").Set("File.Parent", "Menu.InnerPanelInstance").
		Instance("Save", "MenuItem").Set("Save.Parent", "File.SubItemContainerInstance")
	return p
}

func galleryNames() []string {
	return strings.Fields(`Button CheckBox RadioButton Toggle Label  Slider ScrollBar ScrollViewer ItemsControl ListBox
		ComboBox TextBox PasswordBox Menu Window  Splitter Panel StackPanel Toast DialogBox`)
}
