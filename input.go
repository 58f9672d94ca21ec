package chicle

type inputState struct{}

type inputHandlers struct{}

func (ui *UI) updateInput(float64) {}
