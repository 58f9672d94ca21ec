package chicle

// RegisterFont makes a TTF or OTF font answer to a family name, ahead of the project's font cache. Call it once for
// each of a family's plain, bold and italic files. A registered font also supplies characters that others lack.
func (ui *UI) RegisterFont(family string, data []byte) error {
	if err := ui.scene.Env.RegisterFont(family, data); err != nil {
		return err
	}
	ui.scene.RefreshContent()
	return nil
}

// FontScale returns what [UI.SetFontScale] set, or 1.
func (ui *UI) FontScale() float32 {
	scale, _ := ui.Root().inner().Visual().Scales()
	return scale
}

// SetFontScale enlarges every text, and the sizes in units of AbsoluteMultipliedByFontScale, as for a player who
// needs larger print. A scale that is not positive and finite counts as 1.
func (ui *UI) SetFontScale(scale float32) { ui.rescale(firstUsable(scale)) }

func (ui *UI) rescale(fontScale float32) {
	ui.scene.Env.SetScales(fontScale, ui.Viewport().Zoom)
	ui.scene.RefreshContent()
}
