package chain

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"image/color"
	"math"
	"path"
	"strings"

	"github.com/chicle-ui/chicle/internal/assets/xmlfile"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/problem"
)

// JSON spells most names as XML does but for the first letter, which encoding/json overlooks.
type savedList struct {
	XMLName              xml.Name `xml:"AnimationChainArraySave" json:"-"`
	FileRelativeTextures *bool
	TimeMeasurementUnit  string
	CoordinateType       string
	AnimationChains      []struct {
		Name              string
		Loop              *bool
		PingPong, Reverse bool
		Frames            []savedFrame `xml:"Frame"`
	} `xml:"AnimationChain"`
}

type savedFrame struct {
	TextureName                                string
	FrameLength                                float64
	LeftCoordinate, TopCoordinate              float64
	RightCoordinate, BottomCoordinate          *float64
	FlipHorizontal, FlipVertical, FlipDiagonal bool
	RelativeX, RelativeY                       float32
	Red, Green, Blue, Alpha                    *int
	ColorOperation, RenderColorOperation       string
	OffsetInterpolation, ColorInterpolation    string
	OriginalWidth                              *int
}

// IsFile reports whether a name is that of a file of chains.
func IsFile(name string) bool {
	extension := path.Ext(name)
	return strings.EqualFold(extension, ".achx") || strings.EqualFold(extension, ".achj")
}

// Parse reads the text of the named file. If a frame asks for what is not supported, it returns both the list and a problem.
func Parse(name, text string) (*List, *problem.Problem) {
	var saved savedList
	if p := decode(name, text, &saved); p != nil {
		return nil, p
	}
	list := &List{}
	var unsupported *problem.Problem
	for _, savedChain := range saved.AnimationChains {
		chain, end := Chain{Name: savedChain.Name}, 0.0
		chain.once, chain.pingPong, chain.reversed = !orElse(savedChain.Loop, true), savedChain.PingPong, savedChain.Reverse
		for _, f := range savedChain.Frames {
			frame := f.frame()
			sum := f.FrameLength + frame.left + frame.top + frame.right + frame.bottom + float64(f.RelativeX+f.RelativeY)
			if f.FrameLength < 0 || math.IsNaN(sum) || math.IsInf(sum, 0) {
				return nil, problem.New(problem.MalformedFile, problem.At(name, text, strings.Index(text, chain.Name)),
					"frame %d of the chain %q has a negative length, or a number that is not finite", len(chain.Frames)+1, chain.Name)
			}
			if feature := f.unsupported(); feature != "" && unsupported == nil {
				unsupported = problem.New(problem.Unsupported, problem.At(name, text, strings.Index(text, chain.Name)),
					"the chain %q plays without its %s", chain.Name, feature)
			}
			if saved.TimeMeasurementUnit == "Millisecond" {
				f.FrameLength /= 1000
			}
			end += f.FrameLength
			frame.end, frame.inPixels = end, saved.CoordinateType == "Pixel"
			if frame.Texture != "" && orElse(saved.FileRelativeTextures, true) {
				frame.Texture = path.Join(path.Dir(name), frame.Texture)
			}
			chain.Frames = append(chain.Frames, frame)
		}
		list.Chains = append(list.Chains, chain)
	}
	return list, unsupported
}

func decode(name, text string, saved *savedList) *problem.Problem {
	if !strings.EqualFold(path.Ext(name), ".achj") {
		return xmlfile.Decode(name, text, saved)
	}
	err := json.Unmarshal([]byte(text), saved)
	if err == nil {
		return nil
	}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	}
	return problem.New(problem.MalformedFile, problem.At(name, text, int(offset)), "cannot read %s: %v", name, err)
}

func (f *savedFrame) frame() Frame {
	channel := func(saved *int) uint8 { return uint8(min(max(orElse(saved, 0xff), 0), 0xff)) }
	frame := Frame{
		Texture:        files.Clean(f.TextureName),
		FlipHorizontal: f.FlipHorizontal, FlipVertical: f.FlipVertical, FlipDiagonal: f.FlipDiagonal,
		OffsetX: f.RelativeX, OffsetY: -f.RelativeY,
		Tint: color.NRGBA{0xff, 0xff, 0xff, channel(f.Alpha)},
		left: f.LeftCoordinate, top: f.TopCoordinate, right: orElse(f.RightCoordinate, 1), bottom: orElse(f.BottomCoordinate, 1),
	}
	if f.ColorOperation == "Multiply" {
		frame.Tint = color.NRGBA{channel(f.Red), channel(f.Green), channel(f.Blue), frame.Tint.A}
	}
	return frame
}

func (f *savedFrame) unsupported() (feature string) {
	glides := func(curve string) bool { return curve != "" && curve != "Instant" }
	switch {
	case f.OriginalWidth != nil:
		return "trimmed margins"
	case glides(f.OffsetInterpolation) || glides(f.ColorInterpolation):
		return "interpolation between frames"
	case f.ColorOperation == "Add" || f.RenderColorOperation != "" && f.RenderColorOperation != "Modulate":
		return "colour operation"
	}
	return ""
}

func orElse[T any](value *T, absent T) T {
	if value == nil {
		return absent
	}
	return *value
}
