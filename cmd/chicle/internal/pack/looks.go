package pack

import (
	"math"
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/expr"
	"github.com/chicle-ui/chicle/internal/schema"
)

// fontVariables are those that together choose a font's file.
func fontVariables() [10]schema.Var {
	return [...]schema.Var{
		schema.VarFont, schema.VarCustomFontFile, schema.VarUseCustomFont, schema.VarFontSize, schema.VarOutlineThickness,
		schema.VarIsBold, schema.VarIsItalic, schema.VarUseFontSmoothing, schema.VarHasDropshadow, schema.VarDropshadowBlur,
	}
}

// A look is a value for each of the fontVariables. As a change to a look, it has none for those that it leaves.
type look [10]schema.Value

// mostLooks is how many looks of one text are followed, before it counts as able to have any.
const mostLooks = 2048

func (l look) with(change *look) look {
	for i, value := range change {
		if value.Kind() != schema.KindNone {
			l[i] = value
		}
	}
	return l
}

// looks returns the fonts that a text can come to have, with its states applied in any order.
// open reports that there may be others: a row works one out from what the game sets, or an animation blends two.
func (r *ranges) looks(route *blueprint.Route, animated map[*blueprint.State]bool) (looks []look, open bool) {
	type place struct {
		state *blueprint.State
		scope *blueprint.Route
	}
	var (
		start   look
		changes []*look
		byState = map[place]*look{}
		levels  = r.levelsOf(route)
	)
	for i, v := range fontVariables() {
		start[i] = initial(blueprint.Target{Route: route, Slot: blueprint.Slot(v)})
		for _, w := range writesTo(levels, blueprint.Slot(v)) {
			values := r.outcomes(w)
			open = open || slices.ContainsFunc(values, isOpen) || slices.ContainsFunc(values, hasFraction) ||
				animated[w.state] && start[i].IsNumber()
			if len(values) > 0 && w.state.Category == nil {
				start[i] = values[0]
			}
			if len(values) != 1 || w.row != nil && w.row.IsLive { // each can come at any time
				for _, value := range values {
					changes = append(changes, new(look))
					changes[len(changes)-1][i] = value
				}
				continue
			}
			at := place{w.state, w.scope}
			if byState[at] == nil {
				byState[at] = new(look)
				changes = append(changes, byState[at])
			}
			byState[at][i] = values[0]
		}
	}
	looks, complete := reachable(start, changes)
	return looks, open || !complete
}

func reachable(start look, changes []*look) (looks []look, complete bool) {
	looks, seen := []look{start}, map[look]bool{start: true}
	for i := 0; i < len(looks); i++ {
		for _, change := range changes {
			if next := looks[i].with(change); next != looks[i] && !seen[next] {
				seen[next], looks = true, append(looks, next)
			}
		}
		if len(looks) > mostLooks {
			return looks, false
		}
	}
	return looks, true
}

func isOpen(v schema.Value) bool { return strings.Contains(v.Text(), expr.Wildcard) }

// hasFraction is for sizes: an asset store soon stops looking for those with a fraction, so it cannot be asked.
func hasFraction(v schema.Value) bool { return v.IsNumber() && v.Double() != math.Trunc(v.Double()) }
