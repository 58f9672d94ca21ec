package gumfile_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

type contents struct {
	Names      []string
	Settings   gumfile.Settings
	Element    *gumfile.Element
	Behavior   *gumfile.Behavior
	Animations *gumfile.Animations
	Faults     [3]*problem.Problem
}

func contentsOf(p *gumfile.Project) (c contents) {
	c.Names, c.Settings = p.Names(), p.Settings
	c.Element, c.Faults[0] = p.Element(buttonName)
	c.Behavior, c.Faults[1] = p.Behavior("Click")
	c.Animations, c.Faults[2] = p.Animations(buttonName)
	return c
}

func TestEveryFormGivesTheSameProject(t *testing.T) {
	want := contents{
		Names:    []string{buttonName},
		Settings: gumfile.Settings{CanvasWidth: 320, CanvasHeight: 600, Version: 4, LinearFilter: true, LocalizationFiles: []string{"Text/A.csv", "B.csv"}, Language: 2},
		Element: &gumfile.Element{
			Name: buttonName, BaseType: "Container", Behaviors: []string{"Click"},
			Default: &gumfile.State{
				Name: "Default",
				Variables: []gumfile.Variable{
					{Name: "Width", Type: "float", SetsValue: true, Value: schema.Float(150)},
					{Name: "Label.Text", Type: "string", SetsValue: true, ExposedAs: "Caption", Value: schema.String(" Fish & chips ")},
					{Name: "Charge", Type: "float?", Custom: true, Value: schema.Null()},
					{Name: "Edge.Points", Type: "string", SetsValue: true, Value: schema.String("0,0 2.5,-1")},
				},
				Rows: []gumfile.Row{{Owner: "Label", Text: "Red = Components/Styles.Red"}},
			},
			States: []*gumfile.State{{Name: "Spare"}},
			Categories: []*gumfile.Category{{Name: "Look", States: []*gumfile.State{{Name: "Off", Variables: []gumfile.Variable{
				{Name: "Visible", Type: "bool", SetsValue: true, Value: schema.Bool(false)},
				{Name: "Width Units", Type: "DimensionUnitType", SetsValue: true, Value: schema.Int(2)},
			}}}}},
			Instances: []gumfile.Instance{{Name: "Label", BaseType: "Text", DefinedByBase: true}, {Name: "Edge", BaseType: "Ui/Edge"}},
		},
		Behavior: &gumfile.Behavior{
			Name: "Click", DefaultImplementation: "Ui/Button", Animations: []string{"Pop"},
			Properties: []gumfile.Variable{{Name: "IsEnabled", Type: "bool", SetsValue: true, Value: schema.Bool(true)}},
			Variables:  []gumfile.Variable{{Name: "Caption", Type: "string", SetsValue: true, Value: schema.Null()}},
			Instances:  []gumfile.RequiredInstance{{Name: "Thumb", Behaviors: []string{"Drag"}}},
			Categories: []*gumfile.Category{{Name: "Look", States: []*gumfile.State{{Name: "Off"}}}},
			ToolRows:   []gumfile.Row{{Text: "Visible = IsEnabled"}},
		},
		Animations: &gumfile.Animations{List: []*gumfile.Animation{{
			Name: "Pop", Loops: true, Nested: []gumfile.Cue{{Name: "Edge.Glow", Time: 2}}, Events: []gumfile.Cue{{Name: "Done", Time: 3}},
			Keys: []gumfile.Key{
				{State: "Look/Off", Time: 0.5, Interpolation: gumfile.Bounce, Easing: gumfile.EaseInOut},
				{State: "Spare", Time: 1, Interpolation: gumfile.Linear, Easing: gumfile.EaseOut},
			},
		}}},
	}
	for file, saved := range map[string]map[string]string{
		"ui/Game.gumx": xmlProject(),
		"ui/game.GUMX": {
			"ui/Game.gumx": projectAsXML, "shared/click.behx": behaviorAsXML,
			"ui/components/UI/button.gucx": buttonAsChildren, "ui/components/UI/buttonanimations.GANX": animationsAsXML,
		},
		"Game.gumj": {
			"Game.gumj": "\ufeff" + projectAsJSON, "Behaviors/Click.behj": behaviorAsJSON, "Components/Ui/Button.gucj": buttonAsJSON,
			"Components/Ui/ButtonAnimations.ganj": animationsAsJSON, "Components/Ui/ButtonAnimations.ganx": "left over",
		},
		"Renamed.gumpkg": {"Renamed.gumpkg": packed(t, xmlProject())},
	} {
		if d := diff(want, contentsOf(load(t, newFolder(saved), file))); d != "" {
			t.Errorf("%s (-want +got):\n%s", file, d)
		}
	}
}

func TestPositions(t *testing.T) {
	e, _ := component(t, "C.gucx", buttonAsAttributes)
	j, _ := component(t, "C.gucj", buttonAsJSON)
	for want, place := range map[string]problem.Place{
		"C.gucx:4:3":   e.File.Place(e.At),
		"C.gucx:10:5":  e.File.Place(e.Default.Variables[1].At),
		"C.gucx:18:17": e.File.Place(e.Default.Rows[0].At),
		"C.gucx:35:3":  e.File.Place(e.Instances[1].At),
		"C.gucj:4:3":   j.File.Place(j.Default.Variables[1].At),
		"C.gucj:7:64":  j.File.Place(j.Default.Rows[0].At),
	} {
		if place.Position() != want {
			t.Errorf("%q is at %s, want %s", place.Source, place.Position(), want)
		}
	}
}

func TestAnUnreadableValueSparesItsElement(t *testing.T) {
	e, fault := component(t, "C.gucx", strings.Replace(buttonAsAttributes, "1.5E+02", "12,5", 1))
	if fault != nil {
		t.Fatal(fault)
	}
	if v := e.Default.Variables[0]; v.Value.Kind() != schema.KindNone || v.Unreadable != "12,5" || e.File.Place(v.At).Line != 8 {
		t.Errorf("got %+v", v)
	}
}

func TestLinksAndOverrides(t *testing.T) {
	p := load(t, newFolder(map[string]string{
		"ui/P.gumx": `<GumProjectSave><ComponentReference Name="Linked" Link="../L.gucx"/><ComponentReference Name="Copied" Link="../Gone.gucx"/>
			<ComponentReference Name="Lost" Link="../Lost.gucx"/><BehaviorReference Name="Click" DefaultImplementationOverride="Mine"/></GumProjectSave>`,
		"L.gucx": "<ComponentSave/>", "ui/Components/Linked.gucx": "unused", "ui/Components/Copied.gucx": "<ComponentSave/>",
		"ui/Behaviors/Click.behx": behaviorAsXML,
	}), "ui/P.gumx")
	for name, file := range map[string]string{"Components/Linked": "../L.gucx", "Components/Copied": "Components/Copied.gucx"} {
		if e, fault := p.Element(name); fault != nil || e.File.Name != file || e.Default == nil {
			t.Errorf("%s = %+v, %v; want it from %s", name, e, fault, file)
		}
	}
	if _, fault := p.Element("Components/Lost"); fault == nil || fault.Code != problem.MissingFile || fault.File != "../Lost.gucx" {
		t.Errorf("a lost link gave %v", fault)
	}
	if b, _ := p.Behavior("Click"); b.DefaultImplementation != "Mine" {
		t.Errorf("the implementation is %q", b.DefaultImplementation)
	}
	for _, file := range []string{"P.gumx", "../Gone.gucx", "Components/Copied.gucx", "Components/LinkedAnimations.ganx", "Behaviors/Click.behx"} {
		if !slices.Contains(p.Files(), file) {
			t.Errorf("Files lacks %s", file)
		}
	}
}

func TestResolve(t *testing.T) {
	p := load(t, newFolder(map[string]string{
		"P.gumx": `<GumProjectSave><ScreenReference Name="Menu"/><ScreenReference Name="Pause"/><ComponentReference Name="Menu"/>
			<ComponentReference Name="Ui/Button"/><StandardElementReference Name="Plugin"/></GumProjectSave>`,
		"Screens/Pause.gusx": "<ScreenSave><BaseType>Menu</BaseType></ScreenSave>",
	}), "P.gumx")
	for baseType, want := range map[string]string{
		"Menu": "Components/Menu", "Pause": "Screens/Pause", "ui/button": buttonName, "Plugin": "Standards/Plugin",
		"Text": "Standards/Text", "Button": "", "": "",
	} {
		if got := p.Resolve(baseType); got != want {
			t.Errorf("Resolve(%q) = %q, want %q", baseType, got, want)
		}
	}
	if pause, _ := p.Element("Screens/Pause"); p.ResolveBase(pause) != "Screens/Menu" {
		t.Errorf("the base of a screen is %q", p.ResolveBase(pause))
	}
	if e, fault := p.Element("Standards/Text"); e != nil || fault != nil {
		t.Errorf("an unlisted element gave %v, %v", e, fault)
	}
}

func TestOnlyTheProjectFileFailsALoad(t *testing.T) {
	f := newFolder(map[string]string{
		"Cut.gumx": "<GumProjectSave>\n</GumProj", "Other.gumj": `{"error": "not found"}`, "Notes.txt": "",
		"Width.gumx": "<GumProjectSave>\n<DefaultCanvasWidth>wide</DefaultCanvasWidth></GumProjectSave>",
		"Many.gumx":  "<GumProjectSave>" + strings.Repeat(`<ScreenReference Name="S"/>`, limits.ProjectFiles+1) + "</GumProjectSave>",
	})
	for file, want := range map[string]string{
		"Cut.gumx": "2:10: malformed-file", "Other.gumj": "1:1: malformed-file", "Width.gumx": "2:21: malformed-file DefaultCanvasWidth",
		"Notes.txt": "unsupported", "None.gumx": "missing-file", "Many.gumx": "over-limit",
	} {
		if _, fault := gumfile.Load(f, file); fault == nil || fault.File != file || !strings.Contains(fault.Error(), want) {
			t.Errorf("%s gave %v, want %q", file, fault, want)
		}
	}
}

// ring is a project of components in which each holds the next, and the last the first.
func ring(count int) *folder {
	f, listing := newFolder(nil), ""
	for i := range count {
		listing += fmt.Sprintf(`<ComponentReference Name="C%d"/>`, i)
		f.save(fmt.Sprintf("Components/C%d.gucx", i), strings.Replace(buttonAsAttributes, `Ui\Edge`, fmt.Sprint("C", (i+1)%count), 1))
	}
	f.save("P.gumx", "<GumProjectSave>"+listing+"</GumProjectSave>")
	return f
}

func TestGoroutinesShareWhatIsParsed(t *testing.T) {
	p := load(t, ring(20), "P.gumx")
	var seen [4]*gumfile.Element
	var group sync.WaitGroup
	for i := range seen {
		group.Go(func() {
			p.Prefetch(p.Names()[i], func() {})
			next, _, _ := p.Reload(nil, "")
			seen[i], _ = next.Element("Components/C19")
		})
	}
	group.Wait()
	if seen[0] == nil || len(slices.Compact(seen[:])) != 1 {
		t.Errorf("got %v", seen)
	}
}

func TestPrefetchLeavesNothingToParse(t *testing.T) {
	const runs = 2 // the first is a warm-up
	var projects []*gumfile.Project
	for range runs {
		p := load(t, ring(20), "P.gumx")
		p.Prefetch("Components/C0", func() {})
		projects = append(projects, p)
	}
	allocations := testing.AllocsPerRun(runs-1, func() {
		p := projects[0]
		projects = projects[1:]
		for _, name := range p.Names() {
			p.Prefetch(name, func() {})
			e, _ := p.Element(name)
			if _, err := e.Default.Rows[0].Parsed(); err != nil {
				t.Error(err)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations after a prefetch", allocations)
	}
}

func BenchmarkLoadAndPrefetch(b *testing.B) {
	f := ring(100)
	b.ReportAllocs()
	for b.Loop() {
		load(b, f, "P.gumx").Prefetch("Components/C0", func() {})
	}
}

func TestFilesAsScriptsWriteThem(t *testing.T) {
	p := load(t, newFolder(map[string]string{
		"P.gumj":                   `{"Version": 4.0, "DefaultCanvasWidth": 1.28e3, "ScreenReferences": [{"Name": "A"}]}`,
		"Screens/AAnimations.ganj": `{"Animations": [{"States": [{"InterpolationType": 1.0}]}]}`,
	}), "P.gumj")
	if s := p.Settings; s.Version != 4 || s.CanvasWidth != 1280 {
		t.Errorf("the settings are %+v", s)
	}
	if animations, fault := p.Animations("Screens/A"); fault != nil || animations.List[0].Keys[0].Interpolation != gumfile.Bounce {
		t.Errorf("got %+v, %v", animations, fault)
	}
	if got := p.Resolve("NINESLICE"); got != "Standards/NineSlice" {
		t.Errorf("NINESLICE is %q", got)
	}
}
