package expr

import "github.com/chicle-ui/chicle/internal/schema"

// Code is the compiled right side of a row.
type Code []step

// Code returns the row's right side.
func (r *Row) Code() Code { return r.code }

// Eval returns the value, given in inputs[i] the value of the row's Reads[i], or no value if that is missing.
//
// An operator gives no value for an operand that has none, is null, or is of a type that it does not take, so null comes
// only from a copy. As in Gum's editor, && and || need both sides, while ?: needs only the branch that it takes and keeps
// that branch's type. Eval allocates only to build text.
func (c Code) Eval(inputs []schema.Value) schema.Value {
	if c == nil {
		return inputs[0]
	}
	return run(c, inputs)
}

// run does sums and products of plain numbers, which most rows are, in a loop that calls nothing and so
// stays in registers. It hands the rest of the code to resume.
func run(code []step, inputs []schema.Value) schema.Value {
	kind, x := schema.KindInt, 0.0
	for i := range code {
		s := &code[i]
		operand := &s.constant
		if s.source == fromInput {
			operand = &inputs[s.index]
		}
		if !operand.IsNumber() || s.op > opMultiply || s.op == opThen {
			return resume(number(kind, x), code[i:], inputs)
		}
		y := operand.Double()
		if operand.Kind() != kind {
			kind = max(kind, operand.Kind())
			x, y = widen(kind, x), widen(kind, y)
		}
		if i == 0 {
			x = y
		} else {
			x = narrow(kind, calculate(s.op, kind, x, y))
		}
	}
	return number(kind, x)
}

// resume runs any steps, given the value so far.
func resume(value schema.Value, code []step, inputs []schema.Value) schema.Value {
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
		if s.op <= opElse {
			value = operand
		} else {
			value = apply(s.op, value, operand)
		}
		if value.Kind() <= schema.KindNull {
			return schema.Value{}
		}
	}
	return value
}
