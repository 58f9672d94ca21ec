package blueprint

import (
	"slices"
	"strconv"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

func (c *compiler) compileStates() {
	for layer, file := range c.needs.files {
		c.Layers = append(c.Layers, c.compileState(file.Default, layer, nil))
	}
	c.dropReplacedRows()
	for _, category := range c.Categories {
		if category.Name == "" {
			c.compileUncategorized(category)
		} else {
			c.compileCategory(category)
		}
	}
	c.eachState(func(s *State) {
		for _, row := range s.Rows {
			row.Index = int32(len(c.Rows))
			c.Rows = append(c.Rows, row)
			if row.IsLive {
				c.liveRows++
			}
		}
	})
}

func (e *Element) eachState(visit func(*State)) {
	for _, layer := range e.Layers {
		visit(layer)
	}
	for _, category := range e.Categories {
		for _, state := range category.States {
			if state.Category != nil {
				visit(state)
			}
		}
	}
}

// compileCategory takes the category from the nearest element that has one of that name.
func (c *compiler) compileCategory(category *Category) {
	for layer, file := range slices.Backward(c.needs.files) {
		for _, saved := range file.Categories {
			if saved.Name == category.Name {
				for _, state := range saved.States {
					category.States = append(category.States, c.compileState(state, layer, category))
				}
				return
			}
		}
	}
}

// compileUncategorized merges the states of all bases by name. The default state is one of them.
func (c *compiler) compileUncategorized(category *Category) {
	category.States = []*State{c.Layers[len(c.Layers)-1]}
	for layer, file := range slices.Backward(c.needs.files) {
		for _, state := range file.States {
			if category.State(state.Name) == nil {
				category.States = append(category.States, c.compileState(state, layer, category))
			}
		}
	}
}

func (c *compiler) compileState(saved *gumfile.State, layer int, category *Category) *State {
	s := &State{Name: saved.Name, Category: category, Source: c.needs.files[layer], Layer: layer}
	s.Assignments, s.Rows = slices.Grow(c.library.assignments[:0], len(saved.Variables)), make([]*Row, 0, len(saved.Rows))
	var strays []*gumfile.Variable
	for i := range saved.Variables {
		v := &saved.Variables[i]
		if !v.SetsValue || v.Value.Kind() == schema.KindNull { // like Gum, a state sets nothing with a null
			continue
		}
		if t := c.Resolve(v.Name); t.Exists() {
			c.assign(s, t, v)
		} else {
			strays = append(strays, v)
		}
	}
	c.compileStrays(s, strays)
	for i := range saved.Rows {
		c.compileRow(s, &saved.Rows[i])
	}
	c.library.foldStoredValues(s)
	c.library.assignments = s.Assignments
	s.Assignments, s.Rows = choosersFirst(slices.Clone(s.Assignments)), choosersFirst(s.Rows)
	clear(c.library.assignments)
	return s
}

func (c *compiler) assign(s *State, t Target, saved *gumfile.Variable) {
	if t.Slot.IsAmbient() || saved.Name == "State" && s.Category == nil && saved.Value.Text() == s.Name {
		return
	}
	value := saved.Value
	if t.Slot >= FirstCustom {
		value = t.Route.Element.Variables[t.Slot-FirstCustom].named(value)
	}
	value, ok := t.Type().Accept(value)
	if !ok {
		shown := saved.Value.Quoted()
		if saved.Value.Kind() == schema.KindNone {
			shown = strconv.Quote(saved.Unreadable)
		}
		c.report(problem.New(problem.BadValue, s.Source.File.Place(saved.At),
			"%s is skipped: it takes a value of type %s, and %s is none", saved.Name, t.Type(), shown))
		return
	}
	if t.Slot == Slot(schema.VarText) {
		c.reportTextEffects(s, saved)
	}
	s.Assignments = append(s.Assignments, Assignment{t, value, saved.At})
}

// choosersFirst moves what chooses a state to the front, so that the other values win over that state's.
func choosersFirst[T interface{ Category() *Category }](items []T) []T {
	front := 0
	for i, item := range items {
		if item.Category() != nil {
			copy(items[front+1:i+1], items[front:i])
			items[front] = item
			front++
		}
	}
	return items
}
