package why

import (
	"encoding/json"

	"github.com/chicle-ui/chicle"
)

type explanation struct {
	Element  string          `json:"element,omitempty"`
	Variable string          `json:"variable"`
	Value    json.RawMessage `json:"value,omitempty"`
	Secret   bool            `json:"secret,omitempty"`
	Abridged bool            `json:"abridged,omitempty"`
	Steps    []*step         `json:"steps,omitempty"`
	Readers  []reader        `json:"readers,omitempty"`
}

type step struct {
	Kind     chicle.StepKind `json:"kind"`
	Value    json.RawMessage `json:"value,omitempty"`
	Stands   bool            `json:"stands,omitempty"`
	Element  string          `json:"element,omitempty"`
	State    string          `json:"state,omitempty"`
	File     string          `json:"file,omitempty"`
	Line     int             `json:"line,omitempty"`
	Row      string          `json:"row,omitempty"`
	Inputs   []explanation   `json:"inputs,omitempty"`
	Note     string          `json:"note,omitempty"`
	ChosenBy *step           `json:"chosenBy,omitempty"`
}

type reader struct {
	Element  string `json:"element"`
	State    string `json:"state,omitempty"`
	Variable string `json:"variable"`
	Row      string `json:"row"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

func toJSON(explanations []*chicle.Explanation) (all []explanation) {
	for _, e := range explanations {
		out := explanation{Element: e.Element, Variable: e.Variable, Value: valueJSON(e.Value), Secret: e.Secret, Abridged: e.Abridged}
		for i := range e.Steps {
			out.Steps = append(out.Steps, stepJSON(&e.Steps[i]))
		}
		for _, r := range e.Readers {
			out.Readers = append(out.Readers, reader(r))
		}
		all = append(all, out)
	}
	return all
}

func stepJSON(s *chicle.ExplanationStep) *step {
	if s == nil {
		return nil
	}
	return &step{s.Kind, valueJSON(s.Value), s.Stands, s.Element, s.State, s.File, s.Line, s.Row, toJSON(s.Inputs), s.Note, stepJSON(s.ChosenBy)}
}

// valueJSON gives nothing for no value, and text for an infinity, which JSON lacks.
func valueJSON(v chicle.Value) json.RawMessage {
	if !v.Exists() {
		return nil
	}
	encoded, err := json.Marshal(v.Interface())
	if err != nil {
		encoded, _ = json.Marshal(v.String())
	}
	return encoded
}
