package controls

import "github.com/chicle-ui/chicle"

// property describes a property by its default: a bool, int, float64 or string.
func property(name string, initial any) chicle.Property {
	return chicle.Property{Name: name, Default: initial}
}

func nullable(name string, initial any) chicle.Property {
	p := property(name, initial)
	p.Nullable = true
	return p
}

// enum describes a property whose choices are listed by the numbers that Gum saves.
func enum[E ~string](name string, initial E, choices ...E) chicle.Property {
	p := property(name, initial)
	for _, choice := range choices {
		p.Choices = append(p.Choices, string(choice))
	}
	return p
}

func (c *Base) flag(name string) bool { return c.node.Property(name).Bool() }

func (c *Base) number(name string) float64 { return c.node.Property(name).Float64() }

func (c *Base) text(name string) string {
	if v := c.node.Property(name); v.Exists() && !v.IsNull() {
		return v.String()
	}
	return ""
}

// set writes a property for the game or the player. A control that drives nothing has been reported already.
func (c *Base) set(name string, value any) {
	variable, _ := c.node.LookupVariable(name)
	if err := variable.Set(chicle.ValueOf(value)); err != nil && c.live {
		c.node.UI().Report(err)
	}
}

// correct replaces a value that the control cannot have. One that a file gave is replaced only until the next reload.
func (c *Base) correct(name string, value any) {
	if c.rebinding {
		c.node.Adjust(name, value)
	} else {
		c.set(name, value)
	}
}
