package chain_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle/internal/assets/chain"
)

const (
	inXML = `<AnimationChainArraySave><TimeMeasurementUnit>Millisecond</TimeMeasurementUnit><CoordinateType>Pixel</CoordinateType>
<AnimationChain><Name>Walk</Name>
<Frame><TextureName>..\a.png</TextureName><FrameLength>500</FrameLength><RightCoordinate>20</RightCoordinate><BottomCoordinate>10</BottomCoordinate></Frame>
<Frame><TextureName>b.png</TextureName><FrameLength>250</FrameLength><LeftCoordinate>10</LeftCoordinate><RightCoordinate>20</RightCoordinate><BottomCoordinate>10</BottomCoordinate>
<FlipHorizontal>true</FlipHorizontal><RelativeY>3</RelativeY><Red>9</Red><ColorOperation>Multiply</ColorOperation></Frame>
</AnimationChain></AnimationChainArraySave>`
	inJSON = `{"animationChains": [{"name": "Walk", "frames": [{"textureName": "../a.png", "frameLength": 0.5},
{"textureName": "b.png", "frameLength": 0.25, "leftCoordinate": 0.5, "flipHorizontal": true, "relativeY": 3, "red": 9, "colorOperation": "Multiply"}]}]}`
)

func TestFormsAgree(t *testing.T) {
	for name, text := range map[string]string{"Art/c.achx": inXML, "Art/c.ACHJ": inJSON} {
		list, p := chain.Parse(name, text)
		if p != nil {
			t.Fatal(p)
		}
		walk := list.Named("Walk")
		for seconds, want := range map[float64]string{0: "a.png", 0.49: "a.png", 0.5: "Art/b.png", 0.75: "a.png", 75.6: "Art/b.png", -1: "a.png", math.Inf(1): "a.png"} {
			if frame, _ := walk.At(seconds); frame.Texture != want {
				t.Errorf("%s: at %v shows %s, want %s", name, seconds, frame.Texture, want)
			}
		}
		f := walk.Frames[1]
		if f.Region(20, 10) != image.Rect(10, 0, 20, 10) || !f.FlipHorizontal || f.OffsetY != -3 || f.Tint != (color.NRGBA{9, 255, 255, 255}) {
			t.Errorf("%s: second frame is %+v", name, f)
		}
	}
}

func TestPlayingOnceBackwardsAndToAndFro(t *testing.T) {
	for settings, want := range map[string]string{
		`"loop": true`:                      "abbcabbcab",
		`"loop": false`:                     "abbccccccc",
		`"reverse": true`:                   "cbbacbbacb",
		`"reverse": true, "loop": false`:    "cbbaaaaaaa",
		`"pingPong": true`:                  "abbccbbaab",
		`"pingPong": true, "loop": false`:   "abbccbbaaa",
		`"pingPong": true, "reverse": true`: "cbbaabbccb",
	} {
		list, p := chain.Parse("c.achj", `{"animationChains": [{`+settings+`, "frames": [{"textureName": "a", "frameLength": 1},
			{"textureName": "b", "frameLength": 2}, {"textureName": "c", "frameLength": 1}]}]}`)
		if p != nil {
			t.Fatal(p)
		}
		got, seconds := "", 0.0
		for range want {
			frame, intoLoop := list.Chains[0].At(seconds)
			got, seconds = got+frame.Texture, intoLoop+1
		}
		if got != want {
			t.Errorf("with %s: played %s, want %s", settings, got, want)
		}
	}
}

func TestAChainPlaysWithoutWhatIsNotSupported(t *testing.T) {
	for field, want := range map[string]string{`"originalWidth": 9`: "trimmed", `"offsetInterpolation": "Linear"`: "interpolation", `"renderColorOperation": "Add"`: "colour"} {
		if list, p := chain.Parse("c.achj", strings.Replace(inJSON, `"red": 9`, field, 1)); list == nil || p == nil || !strings.Contains(p.Message, want) {
			t.Errorf("%s gave %v and %v", field, list, p)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"c.achx", inXML[:len(inXML)-9], "c.achx:6"},
		{"c.achx", "<AnimationChainArraySave>" + strings.Repeat("<a>", 3000), "limit of 2000"},
		{"c.achx", "<html/>", "AnimationChainArraySave"},
		{"c.achx", strings.Replace(inXML, "250", "NaN", 1), `frame 2 of the chain "Walk"`},
		{"c.achj", strings.Replace(inJSON, "0.25", `"soon"`, 1), "c.achj:2"},
	} {
		if _, p := chain.Parse(c.name, c.text); p == nil || !strings.Contains(p.Error(), c.want) {
			t.Errorf("problem %v, want %q in it", p, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("c.achx", inXML, 1.0)
	f.Add("c.achj", inJSON, 0.6)
	f.Fuzz(func(t *testing.T, name, text string, seconds float64) {
		list, _ := chain.Parse(name, text)
		for i := 0; list != nil && i < len(list.Chains); i++ {
			if frame, _ := list.Chains[i].At(seconds); (frame == nil) != (len(list.Chains[i].Frames) == 0) {
				t.Errorf("chain %d shows %v", i, frame)
			}
		}
	})
}
