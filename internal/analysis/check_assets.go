package analysis

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
	"github.com/chicle-ui/chicle/internal/text"
)

// assetCheck is what a checker remembers of files.
type assetCheck struct {
	faults  map[request][]*problem.Problem
	named   map[string]problem.Place // where each file in use was first named
	entries map[*blueprint.State]map[blueprint.Target]gumfile.Pos
	folders map[string]*folder
	outside map[string]*outsiders
}

func newAssetCheck() assetCheck {
	return assetCheck{
		faults: map[request][]*problem.Problem{}, named: map[string]problem.Place{},
		entries: map[*blueprint.State]map[blueprint.Target]gumfile.Pos{}, folders: map[string]*folder{}, outside: map[string]*outsiders{},
	}
}

// A request is what decides the files that a node is drawn from.
type request struct {
	file, chain string
	font        text.Spec
	markup      string
}

// A use is a node of a prototype, as it is or in one state of its element or of a container.
type use struct {
	part     *sheet.Part
	values   *schema.Values
	state    *blueprint.State // nil for the node as it is
	onScreen bool
}

// checkAssets asks the UI's store for what each node shows, in each state. The standard elements are only
// templates, so what they name counts where an instance keeps it.
func (c *checker) checkAssets(elements []*blueprint.Element) {
	seen := map[*sheet.Part]bool{}
	for _, kind := range [...]string{"Screens/", "Components/"} {
		for _, e := range elements {
			if !strings.HasPrefix(e.Name, kind) {
				continue
			}
			prototype, onScreen := c.World.Prototype(e), kind == "Screens/"
			prototype.Survey(seen, func(p *sheet.Part) { c.checkUse(use{part: p, values: p.Values(), onScreen: onScreen}) })
			for _, state := range ownStates(e)[1:] {
				for _, u := range usesIn(prototype, state) {
					u.onScreen = onScreen
					c.checkUse(*u)
				}
			}
		}
	}
	for _, p := range c.catch(c.Assets.DecodeAll) {
		c.reportAt(c.placeOfFile(p), []*problem.Problem{p})
	}
}

func (c *checker) placeOfFile(p *problem.Problem) problem.Place {
	if at, ok := c.assets.named[p.File]; ok {
		return at
	}
	return p.Place
}

// usesIn returns the nodes that a state writes to, with their values once it has.
func usesIn(prototype *sheet.Part, state *blueprint.State) (uses []*use) {
	byRoute := map[*blueprint.Route]*use{}
	useAt := func(route *blueprint.Route) *use {
		if byRoute[route] == nil {
			p := prototype.At(route)
			byRoute[route] = &use{part: p, values: new(p.Values().Share()), state: state}
			uses = append(uses, byRoute[route])
		}
		return byRoute[route]
	}
	applied := map[blueprint.Target]bool{}
	var apply func(scope *blueprint.Route, s *blueprint.State)
	apply = func(scope *blueprint.Route, s *blueprint.State) {
		prototype.At(scope).StateValues(s, func(t blueprint.Target, v schema.Value) {
			if t = t.Under(scope); t.Slot < blueprint.FirstCustom {
				useAt(t.Route).values.Set(schema.Var(t.Slot), v)
			} else if category := t.Category(); category != nil && category.State(v.Text()) != nil && !applied[t] {
				applied[t] = true
				apply(t.Route, category.State(v.Text()))
			}
		})
	}
	apply(prototype.Element().Self, state)
	return uses
}

func (c *checker) checkUse(u use) {
	switch standard := u.part.Element().Standard; {
	case standard == schema.StandardText:
		c.checkText(u)
	case assets.ShowsImage(standard) && u.values.Image.SourceFile != "":
		r := request{file: files.Clean(u.values.Image.SourceFile), chain: u.values.Image.CurrentChainName}
		c.checkRequest(u, r, schema.VarSourceFile)
	case standard == schema.StandardContainer:
		if shader := u.values.Image.SourceShaderFile; shader != "" {
			c.report(problem.New(problem.Unsupported, c.blame(u, schema.VarSourceShaderFile), "the shader %q is not run", shader))
		}
		if look := u.values.Look; look.IsRenderTarget && look.Blend != schema.BlendNormal {
			c.reportWithHint(problem.New(problem.Unsupported, c.blame(u, schema.VarBlend), "the Blend of a container has no effect, as in Gum's editor"),
				"show it through a Sprite's RenderTargetTextureSource, and set that Sprite's Blend")
		}
	}
}

func (c *checker) checkText(u use) {
	r, t := request{font: text.SpecOf(u.values)}, u.values.Text
	causes := []schema.Var{schema.VarFont, schema.VarFontSize, schema.VarIsBold, schema.VarIsItalic, schema.VarOutlineThickness}
	if r.font.Custom {
		causes = []schema.Var{schema.VarCustomFontFile}
	}
	c.checkRequest(use{u.part, plain(u.values), u.state, u.onScreen}, r, causes...)
	for language := range len(c.Assets.Translations().Languages) + 1 {
		if text.MayHaveMarkup(c.Assets.Shown(t, language)) {
			r.markup = t.Text
			c.checkRequest(u, r, schema.VarText)
			break
		}
	}

	lacking := c.Assets.Untranslated(t)
	// A component's text that is no string ID is mostly a sample, which a container or the game replaces.
	if known := c.Assets.Translations().Has(t.Text); lacking != nil && (known || u.onScreen) {
		p := problem.New(problem.MissingTranslation, c.blame(u, schema.VarText),
			"%s has no translation in %s", blueprint.Excerpt(schema.String(t.Text).Quoted()), strings.Join(lacking, ", "))
		if !known {
			p.Hint = c.hint(t.Text, c.Assets.Translations().IDs)
		}
		c.report(p)
	}
}

// plain returns a text's values without its markup, so that they need one font.
func plain(values *schema.Values) *schema.Values {
	copied := values.Share()
	copied.Set(schema.VarIsPlainText, schema.Bool(true))
	return &copied
}

// checkRequest reports a missing file wherever it is named, since each may be a slip of its own. A font that the
// cache lacks is one problem, however many texts use it.
func (c *checker) checkRequest(u use, r request, causes ...schema.Var) {
	faults, asked := c.assets.faults[r]
	if asked && faults == nil {
		return
	}
	var names []string
	if !asked {
		faults = c.catch(func() { names = c.Assets.Needs(u.part.Element().Standard, u.values) })
		c.assets.faults[r] = nil
		for _, p := range faults {
			if p.Code == problem.MissingFile {
				p.Hint = c.hintAtFile(p.File)
				c.assets.faults[r] = append(c.assets.faults[r], p)
			}
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return c.assets.named[name] != problem.Place{} })
	if len(faults)+len(names) == 0 {
		return
	}
	at := c.blame(u, causes...)
	c.reportAt(at, faults)
	for _, name := range names {
		c.assets.named[name] = at
		c.checkPath(name, at)
	}
}
