package controls

import "github.com/chicle-ui/chicle"

// Standard returns the types of all the controls in this package, for [chicle.Options]. The slice is the caller's:
// a type put in front of it wins over the standard one for the same behavior.
func Standard() []chicle.ControlType {
	return []chicle.ControlType{
		buttonType(), checkBoxType(), radioButtonType(), toggleButtonType(),
		comboBoxType(), itemsControlType(), listBoxType(), listBoxItemType(),
		scrollBarType(), scrollViewerType(), sliderType(),
		labelType(), panelType(), stackPanelType(), tooltipType(),
		menuType(), menuItemType(), windowType(), splitterType(), toastType(), dialogBoxType(),
		textBoxType(), passwordBoxType(),
	}
}
