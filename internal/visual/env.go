package visual

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/text"
)

// An Owner knows what nodes stand for.
type Owner interface {
	Name(*Node) string
	// StateSettings returns the built-in variables that a state of the node's own element sets, for markup such as
	// [State=Warning]…[/State].
	StateSettings(n *Node, state string) []text.Setting
}

// An Env is what the nodes of one UI share. After any of its setters, every node needs a Refresh.
type Env struct {
	store           *assets.Store
	owner           Owner
	language        int
	fontScale, zoom float32
	playing         []*Node // the attached sprites that animate
	mirrors         []*Node // and those that name a render target
}

// NewEnv returns the surroundings for nodes that draw on store.
func NewEnv(store *assets.Store, owner Owner) *Env {
	return &Env{store: store, owner: owner, fontScale: 1, zoom: 1}
}

// SetLocalization loads the project's translations.
func (e *Env) SetLocalization(files []string) { e.store.SetLocalization(files) }

// SetLanguage chooses a language, counting Languages from 1. Any other number shows the string IDs.
func (e *Env) SetLanguage(language int) { e.language = language }

// Language returns what SetLanguage chose.
func (e *Env) Language() int { return e.language }

// Languages returns the names of languages 1 and up.
func (e *Env) Languages() []string { return slices.Clone(e.store.Translations().Languages) }

// RegisterFont makes a TTF or OTF font answer to a family name.
func (e *Env) RegisterFont(family string, data []byte) error {
	return e.store.RegisterFont(family, data)
}

// SetScales sets the UI's font scale, which multiplies that of every text, and its zoom.
func (e *Env) SetScales(font, zoom float32) { e.fontScale, e.zoom = font, zoom }

// Report passes a problem to the UI, unless the same one was passed before.
func (e *Env) Report(p *problem.Problem) { e.store.Report(p) }

// Advance moves the sprite chains of attached nodes on.
func (e *Env) Advance(seconds float64) {
	for i := 0; i < len(e.playing); i++ { // a problem's handler may detach nodes
		e.playing[i].advance(seconds)
	}
}
