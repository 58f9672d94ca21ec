package controls_test

import (
	"testing"

	"github.com/chicle-ui/chicle/controls"
)

func TestTypedSettersWriteTheirProperties(t *testing.T) {
	p := play(t, gallery())
	controls.LabelOf(p.find("Label")).SetText("Score")
	controls.ToggleButtonOf(p.find("Toggle")).SetChecked(true)
	controls.RadioButtonOf(p.find("RadioButton")).SetGroupName("Size")
	controls.TextBoxOf(p.find("TextBox")).SetPlaceholder("Name")
	controls.PasswordBoxOf(p.find("PasswordBox")).SetPassword("open")
	p.has("Label.TextInstance.Text", "Score", "Toggle.ToggleCategoryState", "EnabledOn", "RadioButton.GroupName", "Size",
		"TextBox.Placeholder", "Name", "PasswordBox.TextInstance.Text", "****")
}
