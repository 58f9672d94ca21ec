package pack

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets"
	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/text"
)

const fontCache = "FontCache"

// A finder adds the assets that elements can show to a package's contents.
type finder struct {
	*contents
	ranges   *ranges
	store    *assets.Store
	animated map[*blueprint.State]bool
	asked    map[need]bool
	guessing bool // the file being asked for only fits a pattern, so a fault in it is none of the project's
	anyFont  bool
}

// A need is what decides which files a node is drawn from.
type need struct {
	standard schema.Standard
	subject  string // a file's name, or a text
	look     look
}

func newFinder(c *contents, library *blueprint.Library, decoders map[string]assets.Decoder) *finder {
	f := &finder{contents: c, ranges: newRanges(library), animated: map[*blueprint.State]bool{}, asked: map[need]bool{}}
	f.store = assets.NewStore(c.project.Dir, func(p *problem.Problem) {
		// Many looks are possible and never shown, so a font that the cache lacks is left for chicle check to judge.
		if !f.guessing && p.Code != problem.MissingFont && p.Code != problem.UnknownName {
			c.log.Report(p)
		}
	})
	f.store.SetDecoders(decoders)
	return f
}

func (f *finder) find(elements []*blueprint.Element) {
	f.store.SetLocalization(f.project.Settings.LocalizationFiles)
	f.add(f.store.LocalizationFiles())
	var nodes []*blueprint.Route
	listed := map[*blueprint.Element]bool{}
	for _, e := range elements {
		f.markAnimated(e)
		nodes = append(nodes, writtenNodes(e)...)
		for _, instance := range e.Instances { // a standard element need not be listed
			if inner := instance.Element; !listed[inner] {
				listed[inner], nodes = true, append(nodes, inner.Self)
			}
		}
	}
	f.ranges.settle(func() {
		for _, node := range nodes {
			f.findFor(node)
		}
	})
	if f.anyFont {
		for _, name := range matching(f.project.Dir, fontCache+"/"+expr.Wildcard+".fnt") {
			f.guess(need{schema.StandardText, "", customFont(name)})
		}
	}
}

func (f *finder) add(names []string) {
	for _, name := range names {
		f.names[name] = true
	}
}

// addFile adds a file if there is one. One that is too large counts, so that packing fails and says so.
func (f *finder) addFile(name string) bool {
	_, _, failure := f.project.Dir.ReadUpTo(name, 0)
	exists := failure == nil || failure.Code == problem.OverLimit
	if exists {
		f.names[files.Clean(name)] = true
	}
	return exists
}

func (f *finder) markAnimated(e *blueprint.Element) {
	for _, layer := range e.Layers {
		animations, _ := f.project.Animations(layer.Source.Name)
		if animations == nil {
			continue
		}
		for _, animation := range animations.List {
			for _, key := range animation.Keys {
				f.markKey(e.State(key.State))
			}
		}
	}
}

// markKey marks a state that an animation blends, and those that it may choose.
func (f *finder) markKey(state *blueprint.State) {
	if state == nil || f.animated[state] {
		return
	}
	f.animated[state] = true
	state.Targets(func(t blueprint.Target) {
		if category := t.Category(); category != nil {
			for _, chosen := range category.States {
				f.markKey(chosen)
			}
		}
	})
}

// writtenNodes returns the element itself, and the nodes in it that may show other files than their own elements
// do: those that its states write to, and those that the rows around them write to in turn.
func writtenNodes(e *blueprint.Element) (nodes []*blueprint.Route) {
	listed, followed := map[*blueprint.Route]bool{}, map[*blueprint.Route]bool{}
	var add func(node *blueprint.Route)
	add = func(node *blueprint.Route) {
		if listed[node] {
			return
		}
		listed[node], nodes = true, append(nodes, node)
		for scope := node; scope.Parent != nil && !followed[scope]; scope = scope.Parent {
			if followed[scope] = true; scope.Element.Live != nil {
				for _, live := range scope.Element.Live.Rows {
					add(scope.Join(scope.Element.Live.Members[live.Scope].Route).Join(live.Row.Route))
				}
			}
		}
	}
	add(e.Self)
	for _, state := range statesOf(e) {
		state.Targets(func(t blueprint.Target) { add(t.Route) })
	}
	return nodes
}

func (f *finder) findFor(node *blueprint.Route) {
	standard := node.Element.Standard
	texts := func(v schema.Var) (texts []string) {
		if standard.Has(v) {
			for _, value := range f.ranges.of(blueprint.Target{Route: node, Slot: blueprint.Slot(v)}) {
				texts = append(texts, value.Text())
			}
		}
		return texts
	}
	if standard != schema.StandardText {
		for _, name := range slices.Concat(texts(schema.VarSourceFile), texts(schema.VarSourceShaderFile)) {
			f.askFile(name, func(name string) need { return need{standard: standard, subject: name} })
		}
		return
	}
	// An outline font is packed even where the cache stands in for it, since it serves at every other size.
	for _, name := range texts(schema.VarFont) {
		if extension := lowerExtension(name); extension == ".ttf" || extension == ".otf" || extension == ".ttc" || extension == ".fnt" {
			f.askFile(name, func(name string) need { return need{schema.StandardOther, name, look{}} })
		}
	}
	for _, name := range texts(schema.VarCustomFontFile) {
		if strings.Contains(name, expr.Wildcard) {
			f.askFile(name, func(name string) need { return need{standard, "", customFont(name)} })
		}
	}
	looks, open := f.ranges.looks(node, f.animated)
	f.anyFont = f.anyFont || open
	marked := slices.DeleteFunc(texts(schema.VarText), func(s string) bool { return !f.mayHaveMarkup(s) })
	for _, subject := range append(marked, "") {
		f.anyFont = f.anyFont || strings.Contains(subject, expr.Wildcard)
		for _, l := range looks {
			if !slices.ContainsFunc(l[:], isOpen) {
				f.ask(need{standard, subject, l})
			}
		}
	}
}

func (f *finder) mayHaveMarkup(source string) bool {
	table := f.store.Translations()
	for language := range len(table.Languages) + 1 {
		if text.MayHaveMarkup(table.Translate(source, language)) {
			return true
		}
	}
	return false
}

// askFile asks for a file or, if a row leaves part of its name to the game, for each that fits.
func (f *finder) askFile(name string, needOf func(name string) need) {
	switch {
	case strings.Trim(name, expr.Wildcard) == "":
	case !strings.Contains(name, expr.Wildcard):
		f.ask(needOf(name))
	case !f.asked[needOf(name)]:
		f.asked[needOf(name)] = true
		for _, match := range matching(f.project.Dir, name) {
			f.guess(needOf(match))
		}
	}
}

func (f *finder) guess(n need) {
	f.guessing = true
	f.ask(n)
	f.guessing = false
}

func (f *finder) ask(n need) {
	if f.asked[n] {
		return
	}
	f.asked[n] = true
	values := n.standard.Defaults()
	switch {
	case n.standard == schema.StandardText:
		for i, v := range fontVariables() {
			if n.look[i].Kind() != schema.KindNone {
				values.Set(v, n.look[i])
			}
		}
		values.Set(schema.VarText, schema.String(n.subject))
	case assets.ShowsImage(n.standard):
		values.Set(schema.VarSourceFile, schema.String(n.subject))
	default: // a file that is taken as it is, such as a shader that only Gum's runtime uses
		f.addFile(n.subject)
	}
	f.add(f.store.Needs(n.standard, &values))
}

func customFont(name string) (l look) {
	variables := fontVariables()
	l[slices.Index(variables[:], schema.VarUseCustomFont)] = schema.Bool(true)
	l[slices.Index(variables[:], schema.VarCustomFontFile)] = schema.String(name)
	return l
}
