package expr_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/chicle-ui/chicle/internal/schema"
)

// A term is a random expression with the value that Go's own int32, float32 and float64 give it.
type term struct {
	text  string
	level int // how tightly it binds
	value schema.Value
}

const primaryLevel = 9

func (t term) atLeast(level int) string {
	if t.level < level {
		return "(" + t.text + ")"
	}
	return t.text
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomNumber(r *rand.Rand, depth int) term {
	if depth == 0 {
		n, fraction := pick(r, r.Int32N(4), r.Int32N(1000), r.Int32()), r.Float32()*100
		return pick(r,
			term{fmt.Sprint(n), primaryLevel, schema.Int(n)},
			term{"Seven", primaryLevel, variables["Seven"]},
			term{"Half", primaryLevel, variables["Half"]},
			term{fmt.Sprint(fraction, "f"), primaryLevel, schema.Float(fraction)},
			term{fmt.Sprint(n, ".25"), primaryLevel, schema.Double(float64(n) + 0.25)})
	}
	a, b := randomNumber(r, r.IntN(depth)), randomNumber(r, r.IntN(depth))
	switch r.IntN(8) {
	case 0:
		return term{"-" + a.atLeast(7), 7, slowBinary("*", a.value, schema.Int(-1))}
	case 1:
		condition := randomBool(r, depth-1)
		choice := term{text: condition.atLeast(1) + " ? " + a.text + " : " + b.text}
		switch condition.value {
		case schema.Bool(true):
			choice.value = a.value
		case schema.Bool(false):
			choice.value = b.value
		}
		return choice
	case 2, 3, 4:
		return combine(a, pick(r, "+", "-"), 5, b)
	}
	return combine(a, pick(r, "*", "/", "%"), 6, b)
}

func randomBool(r *rand.Rand, depth int) term {
	if depth > 0 && r.IntN(2) == 0 {
		level := 1 + r.IntN(2)
		return combine(randomBool(r, depth-1), []string{1: "||", "&&"}[level], level, randomBool(r, depth-1))
	}
	return combine(randomNumber(r, depth), pick(r, "<", "<=", ">", ">=", "==", "!="), 4, randomNumber(r, depth))
}

func combine(a term, op string, level int, b term) term {
	return term{a.atLeast(level) + op + b.atLeast(level+1), level, slowBinary(op, a.value, b.value)}
}

func slowBinary(op string, a, b schema.Value) schema.Value {
	switch {
	case a.Kind() == schema.KindNone || b.Kind() == schema.KindNone || (op == "/" || op == "%") && b.Double() == 0:
		return schema.Value{}
	case op == "&&":
		return schema.Bool(a.Bool() && b.Bool())
	case op == "||":
		return schema.Bool(a.Bool() || b.Bool())
	case a.Kind() == schema.KindDouble || b.Kind() == schema.KindDouble:
		return native(op, a.Double(), b.Double(), schema.Double)
	case a.Kind() == schema.KindFloat || b.Kind() == schema.KindFloat:
		return native(op, a.Float(), b.Float(), schema.Float)
	}
	return native(op, a.Int(), b.Int(), schema.Int)
}

func native[T int32 | float32 | float64](op string, x, y T, wrap func(T) schema.Value) schema.Value {
	switch op {
	case "+":
		return wrap(x + y)
	case "-":
		return wrap(x - y)
	case "*":
		return wrap(x * y)
	case "/":
		return wrap(x / y)
	case "%":
		return wrap(T(math.Mod(float64(x), float64(y))))
	}
	return schema.Bool(map[string]bool{"<": x < y, "<=": x <= y, ">": x > y, ">=": x >= y, "==": x == y, "!=": x != y}[op])
}

func TestAgreesWithNativeArithmetic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		want := pick(r, randomNumber, randomBool)(r, 5)
		row := parse(t, "X = "+want.text)
		if got := row.Code().Eval(inputsOf(row)); got.Kind() != want.value.Kind() || got.String() != want.value.String() {
			t.Fatalf("%s: got %#v, want %#v", want.text, got, want.value)
		}
	}
}
