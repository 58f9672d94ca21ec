package expr

import (
	"strings"

	"github.com/chicle-ui/chicle/internal/schema"
)

// Wildcard stands, in the text of an outcome, for what is known only when the game runs. Alone, it is any value.
const Wildcard = "\x00"

// These bound the work on a row: past them, an operator's outcome is any value.
const (
	mostCombinations = 1024
	longestOutcome   = 4096
)

// A Range is what one of a row's inputs may hold.
type Range struct {
	Values []schema.Value
	Open   bool // the game is expected to give it others too
}

// Outcomes returns the values that the right side may have, given in inputs[i] the range of Reads[i]. Every
// condition goes both ways. An open input that is only copied gives its known values, and one that is calculated with
// gives a [Wildcard] as well: "Icons/" + Name + ".png" may be any file of that shape.
func (r *Row) Outcomes(inputs []Range) []schema.Value {
	if r.code == nil {
		return inputs[0].Values
	}
	return outcomes(r.code, inputs).Values
}

func outcomes(code []step, inputs []Range) (value Range) {
	for i := 0; i < len(code); i++ {
		s := &code[i]
		operand := Range{Values: []schema.Value{s.constant}}
		switch s.source {
		case fromConstant:
		case fromInput:
			operand = inputs[s.index]
		case fromBlock:
			operand = outcomes(block(code, i), inputs)
			i += int(s.index)
		}
		switch s.op {
		case opLoad, opThen:
			value = operand
		case opElse:
			value = Range{append(append([]schema.Value{}, value.Values...), operand.Values...), value.Open || operand.Open}
		default:
			value = Range{Values: combine(s.op, value.operands(), operand.operands())}
		}
	}
	return value
}

func (r Range) operands() []schema.Value {
	if r.Open {
		return append([]schema.Value{schema.String(Wildcard)}, r.Values...)
	}
	return r.Values
}

func combine(op operator, left, right []schema.Value) (results []schema.Value) {
	if len(left)*len(right) > mostCombinations {
		// Text keeps its shape if only the side with many values is given up.
		if len(left) < len(right) {
			return combine(op, left, Range{Open: true}.operands())
		}
		return combine(op, Range{Open: true}.operands(), right)
	}
	seen := map[schema.Value]bool{}
	for _, a := range left {
		for _, b := range right {
			if result := applyToUnknown(op, a, b); result.Kind() > schema.KindNull && !seen[result] {
				seen[result], results = true, append(results, result)
			}
		}
	}
	return results
}

// applyToUnknown is apply for operands that may hold a Wildcard.
func applyToUnknown(op operator, a, b schema.Value) schema.Value {
	anything := schema.String(Wildcard)
	joinsText := op == opAdd && (a != anything && a.Kind() == schema.KindString || b != anything && b.Kind() == schema.KindString)
	if !joinsText && strings.Contains(a.Text()+b.Text(), Wildcard) || len(a.Text())+len(b.Text()) > longestOutcome {
		return anything
	}
	return apply(op, a, b)
}
