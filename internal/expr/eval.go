package expr

import "github.com/chicle-ui/chicle/internal/schema"

// Eval returns the value of the right side, given in inputs[i] the value of Reads[i], or no value if that is missing.
//
// An operator gives no value for an operand that has none, is null, or is of a type that it does not take, so null comes
// only from a copy. As in Gum's editor, && and || need both sides, while ?: needs only the branch that it takes and keeps
// that branch's type. Eval allocates only to build text.
func (r *Row) Eval(inputs []schema.Value) schema.Value {
	if r.code == nil {
		return inputs[0]
	}
	return run(r.code, inputs)
}

func run(code []step, inputs []schema.Value) schema.Value {
	var value schema.Value
	taken := false // whether the last opThen's condition held
	for i := 0; i < len(code); i++ {
		s := &code[i]
		if s.op == opThen {
			if value.Kind() != schema.KindBool {
				return schema.Value{}
			}
			taken = value.Bool()
		}
		if s.op == opThen && !taken || s.op == opElse && taken {
			i += len(block(code, i))
			continue
		}
		var operand schema.Value
		switch s.source {
		case fromConstant:
			operand = s.constant
		case fromInput:
			operand = inputs[s.index]
		default:
			operand = run(block(code, i), inputs)
			i += int(s.index)
		}
		switch {
		case s.op <= opElse:
			value = operand
		case s.op <= opRemainder && value.IsNumber() && operand.IsNumber():
			value = arithmetic(s.op, max(value.Kind(), operand.Kind()), value.Double(), operand.Double())
		default:
			value = apply(s.op, value, operand)
		}
		if value.Kind() <= schema.KindNull {
			return schema.Value{}
		}
	}
	return value
}
