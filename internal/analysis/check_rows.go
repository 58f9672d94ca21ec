package analysis

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// A savedRow is a row in its element's own file.
type savedRow struct {
	*gumfile.Row
	element *blueprint.Element
	owner   *blueprint.Route
}

func (r savedRow) place(offset int) problem.Place {
	file := sourceOf(r.element).File
	return file.Place(file.Within(r.Row, offset))
}

// checkRows finds what a game passes over in silence: names that mean nothing, and types that do not fit.
func (c *checker) checkRows(e *blueprint.Element) {
	// Rows run first, as a refusal of a value says more than one of a type.
	prototype := c.World.Prototype(e)
	for _, state := range ownStates(e)[1:] {
		prototype.StateValues(state, func(blueprint.Target, schema.Value) {})
	}
	for state := range sourceOf(e).AllStates {
		for i := range state.Rows {
			r := savedRow{&state.Rows[i], e, e.Self.Find(state.Rows[i].Owner)}
			switch parsed, err := r.Parsed(); {
			case err != nil: // the blueprint has reported it
			case r.owner != nil:
				c.checkChannels(r, blueprint.Channels(r.owner, parsed))
			case !leadsToLeftOut(e, r.Owner+"."):
				c.reportWithHint(problem.New(problem.RowUnused, r.place(0), "the row `%s` does nothing: %s has no instance %q",
					blueprint.Excerpt(r.Text), e.Name, r.Owner), c.hint(r.Owner, e.InstanceNames))
			}
		}
	}
}

// checkChannels reports the first channel that has a problem, since the others mostly have the same.
func (c *checker) checkChannels(r savedRow, channels []*expr.Row) {
	for i, channel := range channels {
		// CornerRadius carries the four corners only where both sides have them.
		if i > 0 && strings.Contains(channel.Target, "CustomRadius") || !c.checkChannel(r, channel) {
			return
		}
	}
}

func (c *checker) checkChannel(r savedRow, channel *expr.Row) (sound bool) {
	target := r.owner.Resolve(channel.Target)
	switch {
	case !target.Exists():
		c.reportName(r, "left", 0, c.unknown(r.owner.Element, channel.Target))
	case target.Slot.IsAmbient():
		c.reportName(r, "left", 0, problem.New("", problem.Place{}, "%s follows from layout, and cannot be set", channel.Target))
	default:
		sound = true
	}
	types := make([]schema.Type, len(channel.Reads))
	for i, ref := range channel.Reads {
		if read, failure := c.locate(r, ref); read.Exists() {
			types[i] = read.Type()
		} else {
			sound = false
			c.reportName(r, "right", ref.Offset, failure)
		}
	}
	result, err := channel.Check(types)
	if err != nil {
		c.report(problem.New(problem.RowType, r.place(0), "the row `%s` never gives a value: %v", blueprint.Excerpt(r.Text), err))
		return false
	}
	return sound && c.checkResult(r, channel, result, target)
}

// locate finds what a row reads. It returns neither result where that is lost to a problem elsewhere.
func (c *checker) locate(r savedRow, ref expr.Ref) (blueprint.Target, *problem.Problem) {
	read := r.element.ResolveRead(r.element.Name, r.owner, ref)
	switch {
	case read.Exists():
		return read.Target, nil
	case ref.Kind == expr.Owner:
		return blueprint.Target{}, c.unknown(r.owner.Element, ref.Path)
	case read.Foreign.Element == "":
		return blueprint.Target{}, c.unknown(r.element, ref.Path)
	}
	switch e, t := c.library.Locate(read.Foreign); {
	case e == nil:
		if _, failure := c.library.Element(ref.Element); failure.Code == problem.UnknownName {
			return blueprint.Target{}, failure
		}
		return blueprint.Target{}, nil
	case !t.Exists():
		return t, c.unknown(e, ref.Path)
	case t.Slot.IsAmbient():
		return blueprint.Target{}, problem.New("", problem.Place{}, "%s follows from layout, so only %s's own rows can read it", ref.Path, e.Name)
	default:
		return t, nil
	}
}

// unknown describes a path that an element lacks, unless it leads to an instance whose absence has been reported.
func (c *checker) unknown(e *blueprint.Element, path string) *problem.Problem {
	if leadsToLeftOut(e, path) {
		return nil
	}
	if !c.affords(len(e.Instances) + len(e.Variables) + int(schema.VarCount)/4) {
		return problem.New("", problem.Place{}, "%s has no %q", e.Name, path)
	}
	return e.Unknown("", problem.Place{}, path)
}

func leadsToLeftOut(e *blueprint.Element, path string) bool {
	for {
		name, rest, nested := strings.Cut(path, ".")
		index, exists := e.InstanceIndex(name)
		if !nested || !exists {
			return e.LeftOut(name)
		}
		e, path = e.Instances[index].Element, rest
	}
}

func (c *checker) reportName(r savedRow, side string, offset int, cause *problem.Problem) {
	if cause != nil {
		c.reportWithHint(problem.New(problem.RowName, r.place(offset), "on the %s side of `%s`: %s", side, blueprint.Excerpt(r.Text), cause.Message),
			cause.Hint)
	}
}

// checkResult finds the refusals that wait in a branch which the saved values do not take.
func (c *checker) checkResult(r savedRow, channel *expr.Row, result schema.Type, target blueprint.Target) (sound bool) {
	if target.Category() != nil { // any value is allowed, as controls name states that a visual need not have
		return true
	}
	refuse := func(what string) *problem.Problem {
		return problem.New(problem.RowRefused, r.place(0), "the row `%s` of %s can give %s, which %s, of type %s, cannot take",
			blueprint.Excerpt(r.Text), r.element.Name, what, target.Name(), target.Type())
	}
	typ := target.Type()
	if !channel.IsCopy() {
		for _, v := range channel.Outcomes(slices.Repeat([]expr.Range{{Open: true}}, len(channel.Reads))) {
			if _, ok := typ.Convert(v); !ok && v.Kind() > schema.KindNull && !strings.Contains(v.Text(), expr.Wildcard) {
				c.report(refuse(blueprint.Excerpt(v.Quoted())))
				return false
			}
		}
	}
	result.Nullable = false
	namesEnum := result.Kind == schema.KindString && typ.Kind == schema.KindEnum
	if _, ok := typ.Convert(result.Zero()); !ok && result.Kind > schema.KindNull && !namesEnum {
		c.report(refuse("a value of type " + result.String()))
		return false
	}
	return true
}
