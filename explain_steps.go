package chicle

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/scene"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

const (
	deepestInput   = 32
	secretVariable = "Password"
)

type partVariable struct {
	part *sheet.Part
	slot blueprint.Slot
}

// A secrecy says why a variable's values are withheld.
type secrecy uint8

const (
	notSecret secrecy = iota
	madeOfSecret
	secretItself // even its rows are withheld, as they would give it away
)

// An explainer puts a sheet's history of writes into the public form.
type explainer struct {
	tracer    sheet.Tracer
	explained map[partVariable]bool // in the current answer
	secrets   map[partVariable]secrecy
	searched  map[*sheet.Part]bool // for secrets
}

func newExplainer() *explainer {
	return &explainer{
		tracer:  sheet.Tracer{Poses: scene.Poses},
		secrets: map[partVariable]secrecy{}, searched: map[*sheet.Part]bool{},
	}
}

func (x *explainer) answer(p *sheet.Part, slot blueprint.Slot) *Explanation {
	x.explained = map[partVariable]bool{}
	e := x.explain(partVariable{p, slot}, 0)
	seen := map[*gumfile.Row]bool{}
	for _, reader := range append(p.LiveReaders(slot), p.Original().ForeignReaders(slot)...) {
		if row := reader.Row; !seen[row.Saved] {
			seen[row.Saved] = true
			source := row.State.Source
			e.Readers = append(e.Readers, ReadingRow{
				Element: source.Name, State: row.State.Path(), Variable: row.Name(), Row: row.Saved.Text,
				File: source.File.Name, Line: row.Place().Line,
			})
		}
	}
	return e
}

func (x *explainer) explain(v partVariable, depth int) *Explanation {
	root, route := v.part.Route()
	e := &Explanation{Element: root.Element().Name, Variable: blueprint.Target{Route: route, Slot: v.slot}.Name()}
	switch {
	case v.part.Staged() || v.slot == blueprint.Language:
		e.Value.v = v.part.Get(v.slot)
	case !v.slot.IsAmbient(): // what other elements read is never laid out
		e.Value.v = v.part.Value(v.slot)
	}
	switch {
	case v.slot.IsAmbient():
		e.Steps = []ExplanationStep{{Kind: StepLayout, Value: e.Value, Stands: true}}
	case x.explained[v] || depth > deepestInput:
		e.Abridged = true
	default:
		x.explained[v] = true
		writes := x.tracer.Writes(v.part, v.slot)
		e.Steps = make([]ExplanationStep, len(writes))
		for i := range slices.Backward(writes) { // an input is explained once, and best under the latest step
			e.Steps[i] = x.step(&writes[i], depth)
		}
		e.Steps[sheet.Standing(writes)].Stands = true
	}
	if e.Secret = x.secrecyOf(v) != notSecret; e.Secret {
		e.Value = Value{}
	}
	return e
}

func (x *explainer) step(w *sheet.Write, depth int) ExplanationStep {
	s := ExplanationStep{Kind: kindOf(w), Value: Value{w.Value}, Note: noteOn(w)}
	secrecy := x.secrecyOf(partVariable{w.Part, w.Slot})
	if secrecy != notSecret {
		s.Value = Value{}
	}
	if w.State != nil {
		s.Element, s.State = w.State.Source.Name, w.State.Path()
		if file := w.State.Source.File; w.Cause != sheet.ByStyle {
			s.File, s.Line = file.Name, file.Place(w.At).Line
		}
	}
	if w.ChosenBy != nil {
		s.ChosenBy = new(x.step(w.ChosenBy, depth))
	}
	if w.Row != nil && secrecy != secretItself {
		s.Row = w.Row.Saved.Text
		for i, read := range w.Row.Reads {
			if p, slot := w.Scope.Input(read); p != nil {
				s.Inputs = append(s.Inputs, x.explain(partVariable{p, slot}, depth+1))
			} else {
				s.Inputs = append(s.Inputs, &Explanation{Variable: w.Row.Expr.Reads[i].String()})
			}
		}
	}
	return s
}

func kindOf(w *sheet.Write) StepKind {
	switch {
	case w.Cause != sheet.BySavedValue:
		return [...]StepKind{
			sheet.ByDefault: StepDefault, sheet.ByRow: StepRow, sheet.ByStyle: StepStyle, sheet.ByGame: StepCode,
			sheet.ByControl: StepControl, sheet.ByMemo: StepAnimation, sheet.ByForgotten: StepEarlier,
		}[w.Cause]
	case w.State.Category != nil:
		return StepState
	case w.Scope != w.Part:
		return StepContainer
	case w.State.Source.Name == "Standards/"+w.Part.Element().Standard.String():
		return StepStandard
	case w.State.Source.Name != w.Part.Element().Name:
		return StepBase
	}
	return StepElement
}

func noteOn(w *sheet.Write) string {
	switch {
	case w.Looped && w.Stored:
		return "in a loop, so the value saved beside it counts"
	case w.Looped:
		return "in a loop, so it is skipped"
	case w.Stored:
		return "it gives no value, so the one saved beside it counts"
	case w.Stale:
		return "as it was when the row last ran"
	case w.Cause == sheet.BySavedValue && w.Value.Kind() == schema.KindNone:
		return "it names no state that can be applied"
	}
	return w.Name
}

func (x *explainer) secrecyOf(v partVariable) secrecy {
	if !x.searched[v.part] {
		x.findSecrets(v.part.Peers())
	}
	return x.secrets[v]
}

// findSecrets marks the passwords among parts that share live rows, and all that those rows make of them.
func (x *explainer) findSecrets(parts []*sheet.Part) {
	var found []partVariable
	for _, p := range parts {
		x.searched[p] = true
		for _, slot := range p.Named(secretVariable) {
			x.secrets[partVariable{p, slot}], found = secretItself, append(found, partVariable{p, slot})
		}
	}
	for ; len(found) > 0; found = found[1:] {
		for _, reader := range found[0].part.LiveReaders(found[0].slot) {
			if v := (partVariable{reader.Part, reader.Row.Slot}); x.secrets[v] == notSecret {
				x.secrets[v], found = madeOfSecret, append(found, v)
			}
		}
	}
}
