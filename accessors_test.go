package chicle_test

import (
	"image/color"
	"reflect"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
	"github.com/chicle-ui/chicle/internal/schema"
)

// readingEverything shows a standard element beside a row for each of its variables, which copies it to "Copy"+name.
func readingEverything(t *testing.T, standard schema.Standard) (*game, []schema.Var) {
	files := projecttest.New()
	screen := files.Screen("Main").Instance("It", standard.String())
	var variables []schema.Var
	for v := range schema.VarCount {
		if standard.Has(v) && v != schema.VarParent { // its typed form is AddChild
			variables = append(variables, v)
			screen.Var("Copy"+v.String(), v.Type().String(), nil).Row("", "Copy"+v.String()+" = It."+v.String())
		}
	}
	g, _ := shown(t, files, "Screens/Main")
	return g, variables
}

// samples returns arguments for a typed setter, each different from the one before.
func samples(v schema.Var, argument reflect.Type) (all []reflect.Value) {
	add := func(values ...any) {
		for _, x := range values {
			all = append(all, reflect.ValueOf(x).Convert(argument))
		}
	}
	switch typ := v.Type(); typ.Kind {
	case schema.KindEnum:
		for _, name := range typ.Enum.Names() {
			value, _ := typ.Enum.Named(name)
			add(value.Int())
		}
	case schema.KindBool:
		add(true, false, true)
	case schema.KindInt:
		add(37, -2, 0)
	case schema.KindFloat:
		add(float32(12.3), float32(-0.1), 40)
	default:
		add(`Art\one.png`, "")
	}
	return all
}

func TestEveryTypedSetterReachesItsReaders(t *testing.T) {
	for standard := range schema.StandardOther {
		if standard == schema.StandardScreen {
			continue
		}
		t.Run(standard.String(), func(t *testing.T) {
			g, variables := readingEverything(t, standard)
			it := reflect.ValueOf(g.Screen().Find("It"))
			for _, v := range variables {
				name := v.String()
				set, get := it.MethodByName("Set"+name), it.MethodByName(name)
				for _, sample := range samples(v, set.Type().In(0)) {
					set.Call([]reflect.Value{sample})
					wantEqual(t, name, get.Call(nil)[0].Interface(), sample.Interface())
					if got, _ := g.Screen().Get("Copy" + name); got != chicle.ValueOf(sample.Interface()) {
						t.Errorf("a row read %s as %q after it was set to %v", name, got, sample)
					}
				}
				if v.Type().Nullable {
					it.MethodByName("Clear" + name).Call(nil)
					wantEqual(t, name+" is set", get.Call(nil)[1].Bool(), false)
					g.want("Copy"+name, nil)
				}
			}
		})
	}
}

func TestColourSettersWriteEveryChannel(t *testing.T) {
	c := color.NRGBA{10, 20, 30, 40}
	for _, test := range []struct {
		standard schema.Standard
		prefix   string
		set      func(*chicle.Node, color.Color)
		get      func(*chicle.Node) color.NRGBA
	}{
		{schema.StandardText, "", (*chicle.Node).SetColor, (*chicle.Node).Color},
		{schema.StandardCircle, "", (*chicle.Node).SetColor, (*chicle.Node).StrokeColor},
		{schema.StandardRectangle, "Fill", (*chicle.Node).SetFillColor, (*chicle.Node).FillColor},
		{schema.StandardRectangle, "Stroke", (*chicle.Node).SetStrokeColor, (*chicle.Node).StrokeColor},
		{schema.StandardRectangle, "Dropshadow", (*chicle.Node).SetDropshadowColor, (*chicle.Node).DropshadowColor},
	} {
		g, _ := readingEverything(t, test.standard)
		it, copied := g.Screen().Find("It"), "Copy"+test.prefix
		test.set(it, c)
		wantEqual(t, test.prefix+"Color", test.get(it), c)
		g.want(copied+"Red", 10, copied+"Green", 20, copied+"Blue", 30, copied+"Alpha", 40)
		g.set("It."+test.prefix+"Color", color.White)
		g.want(copied+"Red", 255, copied+"Alpha", 255)
	}
}

func TestASetterThatANodeLacksIsReported(t *testing.T) {
	g := start(t, projecttest.New())
	g.build("Standards/Container").SetFontSize(3)
	g.wantProblems("Container FontSize")
}
