package animation_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/animation"
	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

type pose = map[string]float32

var states = map[string]pose{
	"Move/A": {"X": 0}, "Move/B": {"X": 100}, "Move/C": {"X": 20}, "Move/Aside": {"Y": 30},
	"Grow/Small": {"Width": 10}, "Grow/Big": {"Width": 50}, "Pin/X": {"X": 7}, "Plain": {"X": 1}, "Other": {"X": 3},
}

// An element has the states above, a default of 10 for everything, and instances that are like itself.
type element struct {
	animations []*gumfile.Animation
	prefix     string
}

func (e element) State(name string) (settings []animation.Setting[string], ok bool) {
	for variable, value := range states[name] {
		settings = append(settings, animation.Setting[string]{Target: e.prefix + variable, Value: schema.Float(value)})
	}
	return settings, settings != nil
}

func (element) Default(string) schema.Value { return schema.Float(10) }

func (e element) Animation(name string) (animation.Source[string], bool) {
	if instance, rest, ok := strings.Cut(name, "."); ok {
		e.prefix, name = e.prefix+instance+".", rest
	}
	for _, a := range e.animations {
		if a.Name == name {
			return animation.Source[string]{Animation: a, File: &gumfile.File{Name: "A.ganx"}, Element: e}, true
		}
	}
	return animation.Source[string]{}, false
}

// describe reads "Name [loop], 0 Move/A, 1 play Inner, 2 event Step".
func describe(text string) *gumfile.Animation {
	parts := strings.Split(text, ", ")
	a := &gumfile.Animation{}
	a.Name, a.Loops = strings.CutSuffix(parts[0], " loop")
	for i, part := range parts[1:] {
		words := strings.Fields(part)
		cue := gumfile.Cue{Name: words[len(words)-1], At: gumfile.Pos(i)}
		_, _ = fmt.Sscan(words[0], &cue.Time)
		switch words[1] {
		case "play":
			a.Nested = append(a.Nested, cue)
		case "event":
			a.Events = append(a.Events, cue)
		default:
			a.Keys = append(a.Keys, gumfile.Key{State: cue.Name, Time: cue.Time, Interpolation: gumfile.Linear, At: cue.At})
		}
	}
	return a
}

// try compiles the first of the animations.
func try(report func(*problem.Problem), texts ...string) (*animation.Clip[string], *problem.Problem) {
	var e element
	for _, text := range texts {
		e.animations = append(e.animations, describe(text))
	}
	source, _ := e.Animation(e.animations[0].Name)
	return animation.Compile(source, report)
}

func compile(t testing.TB, texts ...string) *animation.Clip[string] {
	t.Helper()
	clip, err := try(func(p *problem.Problem) { t.Error(p) }, texts...)
	if err != nil {
		t.Fatal(err)
	}
	return clip
}

func poseAt(clip *animation.Clip[string], time float64) pose {
	got := pose{}
	for _, s := range clip.AppendPose(nil, time) {
		got[s.Target] = s.Value.Float()
	}
	return got
}

func TestPoses(t *testing.T) {
	const slide = "Slide, 0 Move/A, 1 Move/B"
	for _, test := range []struct {
		main   string
		length float64
		want   map[float64]pose
	}{
		{"Late, 1 Move/A, 2 Move/B", 2, map[float64]pose{0: {"X": 0}, 1.25: {"X": 25}, 2: {"X": 100}, 9: {"X": 100}}},
		{"Unsorted, 1 Move/B, 0 Move/A, 3 event End", 3, map[float64]pose{0.5: {"X": 50}}},
		{"Jump, 0 Move/A, 1 Move/B, 1 Move/C, 2 Move/A", 2, map[float64]pose{0.5: {"X": 50}, 1: {"X": 20}, 1.5: {"X": 10}}},
		{"Round loop, 0 Move/A, 2 Move/B", 2, map[float64]pose{2: {"X": 0}, 1e9 + 0.5: {"X": 25}, math.Inf(1): {"X": 0}}},
		{"Still loop, 0 Move/B", 0, map[float64]pose{0: {"X": 100}, 1e6: {"X": 100}}},
		{"Two, 0 Move/A, 0 Grow/Small, 1 Grow/Big, 2 Move/B", 2, map[float64]pose{0.5: {"X": 25, "Width": 30}}},
		{"Uneven, 0 Move/B, 1 Move/Aside", 1, map[float64]pose{0: {"X": 100}, 0.5: {"X": 100, "Y": 20}, 1: {"X": 100, "Y": 30}}},
		{"Shared, 0 Pin/X, 0 Move/B, 1 Move/Aside", 1, map[float64]pose{0: {"X": 100}, 1: {"X": 7, "Y": 30}}},
		{"Uncategorized, 0 Plain, 1 Other", 1, map[float64]pose{0.5: {"X": 2}}},
		{"Mixed, 0 Plain, 1 Grow/Big", 1, map[float64]pose{0.5: {"Width": 50}}},
		{"Over, 0 Pin/X, 1 play Slide", 2, map[float64]pose{0.5: {"X": 7}, 1.5: {"X": 50}}},
		{"Both, 0 play A.Slide, 0.5 play B.Slide", 1.5, map[float64]pose{0.25: {"A.X": 25}, 1.25: {"A.X": 100, "B.X": 75}}},
		{"Again loop, 1 play Slide", 2, map[float64]pose{3.5: {"X": 50}}},
		{"Odd, -1 Move/A, NaN Move/A, 1 Move/B", 1, map[float64]pose{0.5: {"X": 50}}},
	} {
		clip := compile(t, test.main, slide)
		if clip.Length != test.length {
			t.Errorf("%s: length %v, want %v", test.main, clip.Length, test.length)
		}
		for time, want := range test.want {
			if got := poseAt(clip, time); !maps.Equal(got, want) {
				t.Errorf("%s at %v: got %v, want %v", test.main, time, got, want)
			}
		}
	}
}

func TestALoopRepeatsItsFirstTurn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		keys := fmt.Sprintf(", 0 Move/A, %v Move/B, %v Move/C", r.Float32(), r.Float32())
		loop, once := compile(t, "Loop loop"+keys), compile(t, "Once"+keys)
		time := r.Float64() * 1e4
		if r.IntN(2) == 0 {
			time = math.Nextafter(math.Ceil(time)*loop.Length, time)
		}
		if got, want := poseAt(loop, time), poseAt(once, math.Mod(time, once.Length)); !maps.Equal(got, want) {
			t.Fatalf("%s at %v: got %v, want %v", keys, time, got, want)
		}
	}
}

func TestEventsAreRaisedOnceWhateverTheSteps(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for text, want := range map[string]string{
		"Once, 1 event c, 0 event a, 0.3 event b":      "abc",
		"Loop loop, 1 event c, 0 event a, 0.3 event b": "abcabcabcab",
		"Still loop, 0 event a":                        "a",
	} {
		clip := compile(t, text)
		for range 100 {
			var got []string
			for from, to := float64(animation.Start), 0.0; from < 3.5; from = to {
				to = min(3.5, to+[]float64{0, 0.1, 0.5, 1, 3}[r.IntN(5)])
				got = clip.AppendEvents(got, from, to)
			}
			if strings.Join(got, "") != want {
				t.Fatalf("%s: got %v, want %s", text, got, want)
			}
		}
	}
}

func TestAHugeStepRaisesFewEvents(t *testing.T) {
	clip := compile(t, "Fast loop, 0.25 event a, 0.5 Move/A")
	if got := len(clip.AppendEvents(nil, 0, 1e9+0.25)); got != limits.AnimationLaps {
		t.Errorf("raised %d events, want %d", got, limits.AnimationLaps)
	}
	for _, to := range []float64{1e300, math.Inf(1), math.NaN()} {
		if got := len(clip.AppendEvents(nil, 0, to)); got > limits.AnimationLaps {
			t.Errorf("raised %d events up to %v", got, to)
		}
	}
}

func TestMissingNamesAreReportedAndSkipped(t *testing.T) {
	var got []string
	clip, err := try(func(p *problem.Problem) { got = append(got, p.Error()) }, "Main, 0 Move/A, 1 Move/Gone, 2 Move/B, 0 play Lost")
	want := []string{
		`A.ganx:1:1: missing-state animation "Main" names the state "Move/Gone", which does not exist`,
		`A.ganx:1:1: missing-state animation "Main" names the animation "Lost", which does not exist`,
	}
	if err != nil || !slices.Equal(got, want) || poseAt(clip, 1)["X"] != 50 {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	chain := func(length int, format string) (texts []string) {
		for i := range length {
			texts = append(texts, fmt.Sprintf(format, i, i+1))
		}
		return append(texts, fmt.Sprint("A", length))
	}
	for want, texts := range map[string][]string{
		`animation-loop animation "Echo" plays itself: Echo plays Echo`: {"Echo, 0 play Echo"},
		"B plays C plays B":       {"A, 0 play B", "B, 0 play C", "C, 0 play Inner.B"},
		`over-limit animation "A`: chain(60, "A%d, 0 play A%[2]d, 1 play A%[2]d"),
		"nested more than":        chain(limits.Nesting, "A%d, 0 play A%d"),
	} {
		if _, err := try(func(p *problem.Problem) { t.Error(p) }, texts...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	clip := compile(t, "Main loop, 0 Move/A, 1 Move/B, 0 play A.Inner, 0.5 event a", "Inner, 0 Grow/Small, 1 Grow/Big")
	settings, events := clip.AppendPose(nil, 0.5), clip.AppendEvents(nil, 0, 0.5)
	if n := testing.AllocsPerRun(10, func() { clip.AppendPose(settings[:0], 1.5); clip.AppendEvents(events[:0], 1, 1.5) }); n != 0 {
		t.Errorf("allocated %v times", n)
	}
}

func BenchmarkPose(b *testing.B) {
	clip := compile(b, "Main loop, 0 Move/A, 0.5 Move/Aside")
	var settings []animation.Setting[string]
	time := 0.0
	b.ReportAllocs()
	for b.Loop() {
		time += 1.0 / 60
		settings = clip.AppendPose(settings[:0], time)
	}
}
