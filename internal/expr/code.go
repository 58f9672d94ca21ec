package expr

import "github.com/chicle-ui/chicle/internal/schema"

// A step applies an operator to the value so far and to its own operand, as on a pocket calculator:
// "A * 4 + 73" is load A, multiply by 4, add 73. An operand that takes several steps follows as a block.
// So code needs no stack, and a long sum does not recurse.
type step struct {
	op       operator
	source   source
	index    int32 // into the inputs, or the length of the block
	constant schema.Value
}

// A source is where a step's operand comes from.
type source uint8

const (
	fromConstant source = iota
	fromInput
	fromBlock
)

// block returns the steps that make the operand of code[i], which are none unless it is a block.
func block(code []step, i int) []step {
	if code[i].source != fromBlock {
		return nil
	}
	return code[i+1:][:code[i].index]
}

type operator uint8

const (
	opLoad operator = iota
	opThen          // the value so far is a condition, and the next step after the operand is opElse
	opElse

	opAdd
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opLess
	opLessOrEqual
	opGreater
	opGreaterOrEqual
	opEqual
	opNotEqual
	opAnd
	opOr
	opMin
	opMax

	// These take no operand.
	opNot
	opNegate
	opAbs
	opSin
	opCos
	opTan
	opSqrt
	opFloor
	opCeiling
	opRound
)

var spellings = [...]string{
	opThen: "?", opElse: ":", opAdd: "+", opSubtract: "-", opMultiply: "*", opDivide: "/", opRemainder: "%",
	opLess: "<", opLessOrEqual: "<=", opGreater: ">", opGreaterOrEqual: ">=", opEqual: "==", opNotEqual: "!=",
	opAnd: "&&", opOr: "||", opMin: "Min", opMax: "Max", opNot: "!", opNegate: "-", opAbs: "Abs",
	opSin: "Sin", opCos: "Cos", opTan: "Tan", opSqrt: "Sqrt", opFloor: "Floor", opCeiling: "Ceiling", opRound: "Round",
}

func (op operator) isUnary() bool { return op >= opNot }

// precedence is higher for an operator that binds tighter, and 0 for what is not written between two values.
func (op operator) precedence() int {
	switch op {
	case opOr:
		return 1
	case opAnd:
		return 2
	case opEqual, opNotEqual:
		return 3
	case opLess, opLessOrEqual, opGreater, opGreaterOrEqual:
		return 4
	case opAdd, opSubtract:
		return 5
	case opMultiply, opDivide, opRemainder:
		return 6
	}
	return 0
}
