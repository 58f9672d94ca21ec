package expr

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/limits"
)

// Parse reads a row: "Target = expression", or a bare path, which sets the variable of the same name.
// An error is a *SyntaxError.
func Parse(text string) (*Row, error) {
	p := parser{text: text, row: new(Row)}
	p.parseRow()
	if p.err != nil {
		return nil, p.err
	}
	return p.row, nil
}

// usualSteps is room enough to parse "A * 4 + 73".
const usualSteps = 4

type parser struct {
	scanner
	row       *Row
	readIndex map[Ref]int32
	code      []step
	depth     int
}

func (p *parser) parseRow() {
	p.next()
	if p.kind != tokenName {
		p.expected("the name of a variable to set")
		return
	}
	left := p.ref
	p.next()
	if p.kind == tokenEnd && left.Kind != Language {
		p.row.Target = lastName(left.Path)
		p.row.addRead(left, &p.readIndex)
		return
	}
	if left.Kind != Local {
		p.fail(left.Offset, "the left side must be a variable of the row's owner, not %s", quote(left.String()))
	}
	p.row.Target = left.Path
	p.expect('=')
	if p.kind == tokenName && p.atEnd() {
		p.row.addRead(p.ref, &p.readIndex)
		return
	}
	p.code = make([]step, 0, usualSteps)
	p.expression()
	switch p.kind {
	case tokenEnd:
		p.row.code = p.code
	case '=':
		p.fail(p.start, "a row has only one =; to compare, write ==")
	case ')':
		p.fail(p.start, "this ) has no ( before it")
	default:
		p.expected("an operator or the end of the row")
	}
}

func (p *parser) expression() {
	p.binary(1)
	if p.kind != '?' {
		return
	}
	p.next()
	p.operand(opThen, p.nested)
	p.expect(':')
	p.operand(opElse, p.nested)
}

// nested parses an expression inside another.
func (p *parser) nested() {
	if p.depth++; p.depth > limits.Nesting {
		p.fail(p.start, "the row is nested more than %d deep", limits.Nesting)
		return
	}
	p.expression()
	p.depth--
}

// binary parses values and the operators between them that have at least the given precedence.
func (p *parser) binary(precedence int) {
	p.unary()
	for p.kind == tokenOperator && p.op.precedence() >= precedence {
		op := p.op
		p.next()
		p.operand(op, func() { p.binary(op.precedence() + 1) })
	}
}

// operand adds a step for op, whose operand is what parse reads.
func (p *parser) operand(op operator, parse func()) {
	at := len(p.code)
	p.code = append(p.code, step{op: op, source: fromBlock})
	parse()
	length := len(p.code) - at - 1
	p.code[at].index = int32(length)
	if length == 1 {
		p.code = slices.Delete(p.code, at, at+1)
		p.code[at].op = op
	}
}

func (p *parser) unary() {
	if p.kind != tokenOperator || p.op != opNot && p.op != opSubtract {
		p.primary()
		return
	}
	op := p.op
	if op == opSubtract {
		op = opNegate
	}
	p.next()
	p.unary()
	p.code = append(p.code, step{op: op})
}

func (p *parser) primary() {
	switch p.kind {
	case tokenLiteral:
		p.code = append(p.code, step{constant: p.value})
		p.next()
	case tokenName:
		ref := p.ref
		if p.next(); p.kind == '(' {
			p.call(ref)
			return
		}
		p.code = append(p.code, step{source: fromInput, index: p.row.addRead(ref, &p.readIndex)})
	case '(':
		p.next()
		p.nested()
		p.expect(')')
	default:
		p.expected("a value")
	}
}

// A builtin is a function that rows can call.
type builtin struct {
	name, parameters string
	ops              []operator // a unary one, or one for each argument after the first
}

var builtins = [...]builtin{
	{"Sin", "degrees", []operator{opSin}},
	{"Cos", "degrees", []operator{opCos}},
	{"Tan", "degrees", []operator{opTan}},
	{"Sqrt", "x", []operator{opSqrt}},
	{"Abs", "x", []operator{opAbs}},
	{"Floor", "x", []operator{opFloor}},
	{"Ceiling", "x", []operator{opCeiling}},
	{"Round", "x", []operator{opRound}},
	{"Min", "a, b", []operator{opMin}},
	{"Max", "a, b", []operator{opMax}},
	{"Clamp", "x, low, high", []operator{opMax, opMin}},
}

func (p *parser) call(name Ref) {
	at := slices.IndexFunc(builtins[:], func(b builtin) bool { return b.name == name.String() })
	if at < 0 {
		p.fail(name.Offset, "there is no function %s; %s", quote(name.String()), functionHint(lastName(name.Path)))
		return
	}
	called := &builtins[at]
	miscounted := func(wrong tokenKind) {
		if p.kind == wrong {
			p.fail(p.start, "wrong number of arguments; write %s(%s)", called.name, called.parameters)
		}
	}
	p.next()
	miscounted(')')
	p.nested()
	for _, op := range called.ops {
		if op.isUnary() {
			p.code = append(p.code, step{op: op})
			continue
		}
		miscounted(')')
		p.expect(',')
		p.operand(op, p.nested)
	}
	miscounted(',')
	p.expect(')')
}

func functionHint(name string) string {
	var names []string
	for _, b := range builtins {
		if strings.EqualFold(b.name, name) {
			return "write " + b.name
		}
		names = append(names, b.name)
	}
	return "rows have " + strings.Join(names, ", ")
}

func (p *parser) expect(kind tokenKind) {
	if p.kind != kind {
		p.expected(string(rune(kind)))
	}
	p.next()
}

func (p *parser) expected(what string) {
	if p.kind == tokenEnd {
		p.fail(p.start, "expected %s, but the row ends", what)
		return
	}
	p.fail(p.start, "expected %s, but found %s", what, quote(p.text[p.start:p.end]))
}
