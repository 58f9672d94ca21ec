package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A style replaces one authored value of an element, in that element and in all that derive from it.
type style struct {
	path     string
	value    schema.Value
	bindings []*binding
	reset    bool // it waits to be taken off its list
}

// styleSet holds the styles of one element in the order in which they were first set.
type styleSet struct {
	list   []*style
	byPath map[string]*style
}

// SetStyle sets a style, which Check has passed. It takes effect at the next Commit.
func (w *World) SetStyle(a blueprint.Address, v schema.Value) {
	w.outdated = true
	set := w.styles[a.Element]
	if set == nil {
		set = &styleSet{byPath: map[string]*style{}}
		w.styles[a.Element] = set
	}
	s := set.byPath[a.Path]
	if s == nil {
		s = &style{path: a.Path, value: v}
		set.byPath[a.Path], set.list = s, append(set.list, s)
		w.restyle(a.Element)
		return
	}
	s.value = v
	for _, b := range s.bindings {
		w.rebind(b, styleValue(b.target, v))
	}
}

// ResetStyle takes back a style, at the next Commit.
func (w *World) ResetStyle(a blueprint.Address) {
	if set := w.styles[a.Element]; set != nil && set.byPath[a.Path] != nil {
		set.byPath[a.Path].reset = true
		delete(set.byPath, a.Path)
		w.outdated = true
		w.restyle(a.Element)
	}
}

// restyle discards the prototypes that have the element as a layer. Many styles in a row do so only once.
func (w *World) restyle(element string) {
	if slices.Contains(w.backlog.restyled, element) {
		return
	}
	w.backlog.restyled = append(w.backlog.restyled, element)
	for _, m := range w.molds {
		if m.element.Inherits(element) {
			w.discard(m)
		}
	}
}

// Authored returns a variable of an element as its files, its rows and the styles have it.
func (w *World) Authored(a blueprint.Address) (schema.Value, *problem.Problem) {
	e, failure := w.library.Element(a.Element)
	if failure != nil {
		return schema.Value{}, failure
	}
	t := e.Resolve(a.Path)
	if !t.Exists() {
		return schema.Value{}, e.Unknown(problem.UnknownName, problem.Place{}, a.Path)
	}
	if t.Slot.IsAmbient() {
		return schema.Value{}, problem.New(problem.BadCall, problem.Place{}, "%s has a value only on a node", a.Path)
	}
	return w.Prototype(e).At(t.Route).Value(t.Slot), nil
}

// styleValue converts a style for a target, which a reload may have given another type.
func styleValue(t blueprint.Target, v schema.Value) schema.Value {
	if v, ok := t.Type().Accept(v); ok {
		return v
	}
	return schema.Value{}
}

// bindStyles resolves the styles of an element's layers, and puts to rest the default rows that they replace.
func (w *World) bindStyles(m *mold) {
	if m.styled == nil && len(w.styles) == 0 {
		return
	}
	m.styled = nil
	lastLayer := map[blueprint.Target]int{}
	for _, layer := range m.element.Layers {
		set := w.styles[layer.Source.Name]
		if set == nil {
			continue
		}
		set.list = slices.DeleteFunc(set.list, func(s *style) bool { return s.reset })
		first := len(m.styled)
		styled, _ := w.library.Element(layer.Source.Name)
		for _, s := range set.list {
			s.bindings = slices.DeleteFunc(s.bindings, func(b *binding) bool { return b.mold == m || b.mold.dead })
			t := m.element.Resolve(s.path)
			// After a reload, only a derived element may still have the name. A restart would refuse that style.
			if !t.Exists() || t.Slot.IsAmbient() || styled != nil && !styled.Resolve(s.path).Exists() {
				continue
			}
			b := &binding{mold: m, target: t, value: styleValue(t, s.value), layer: layer.Layer}
			s.bindings, lastLayer[t] = append(s.bindings, b), layer.Layer
			category := t.Category()
			if category == nil {
				m.styled = append(m.styled, b)
				continue
			}
			m.styled = slices.Insert(m.styled, first, b) // single values win over a whole state
			if state := category.State(b.value.Text()); state != nil {
				state.Targets(func(inner blueprint.Target) { lastLayer[inner.Under(t.Route)] = layer.Layer })
			}
		}
	}
	for i := range m.bindings {
		b := &m.bindings[i]
		layer, styled := lastLayer[b.target]
		b.styled = styled && b.row.State.Category == nil && b.row.State.Layer <= layer
	}
}
