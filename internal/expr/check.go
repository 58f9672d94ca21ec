package expr

import (
	"fmt"

	"github.com/chicle-ui/chicle/internal/schema"
)

// Check returns the type of the right side, given in inputs[i] the type of Reads[i], or an error for the first operator
// that does not take its operands. The zero Type is unknown: it causes no error, and is the result where values decide.
func (r *Row) Check(inputs []schema.Type) (schema.Type, error) {
	if r.code == nil {
		return inputs[0], nil
	}
	return check(r.code, inputs)
}

func check(code []step, inputs []schema.Type) (result schema.Type, err error) {
	for i := 0; i < len(code) && err == nil; i++ {
		s := code[i]
		operand := typeOf(s.constant)
		switch s.source {
		case fromInput:
			operand = inputs[s.index]
			operand.Nullable = false
		case fromBlock:
			if operand, err = check(block(code, i), inputs); err != nil {
				return operand, err
			}
			i += int(s.index)
		}
		result, err = resultType(s.op, result, operand)
	}
	return result, err
}

func resultType(op operator, a, b schema.Type) (schema.Type, error) {
	var unknown schema.Type
	switch {
	case op == opThen && a != unknown && a.Kind != schema.KindBool:
		return unknown, fmt.Errorf("the condition before ? must be a bool, not %s", a)
	case op == opLoad || op == opThen:
		return b, nil
	case op == opElse:
		return commonType(a, b), nil
	case a == unknown || b == unknown && !op.isUnary():
		return unknown, nil
	}
	result := typeOf(apply(op, sample(a), sample(b)))
	switch {
	case result != unknown:
		return result, nil
	case op.isUnary():
		return unknown, fmt.Errorf("%s does not take %s", spellings[op], a)
	}
	return unknown, fmt.Errorf("%s does not take %s and %s", spellings[op], a, b)
}

// commonType is the type that holds either branch of a choice, if there is one.
func commonType(a, b schema.Type) schema.Type {
	switch {
	case a == b:
		return a
	case a.Zero().IsNumber() && b.Zero().IsNumber():
		return schema.Type{Kind: max(a.Kind, b.Kind)}
	}
	return schema.Type{}
}

// sample returns a value of type t for which an operator that takes the type has an answer.
func sample(t schema.Type) schema.Value {
	if t.Zero().IsNumber() {
		return number(t.Kind, 1)
	}
	return t.Zero()
}

func typeOf(v schema.Value) schema.Type { return schema.Type{Kind: v.Kind(), Enum: v.Enum()} }
