package gumfile_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
)

func TestBadFilesAreReportedWithLineAndCause(t *testing.T) {
	edit := func(old, new string) string { return strings.Replace(buttonAsAttributes, old, new, 1) }
	const malformed, conflict = problem.MalformedFile, "<<<<<<< HEAD\n=======\n>>>>>>> main\n"
	for _, c := range []struct {
		file, text string
		code       problem.Code
		line       int
		cause      string
	}{
		{"C.gucx", " \n", malformed, 1, "empty"},
		{"C.gucx", "<html></html>", malformed, 1, "<html>"},
		{"C.gucx", "version 1\noid 0123\n", malformed, 1, "outside the XML"},
		{"C.gucx", "<!-- nothing -->", malformed, 1, "no <ComponentSave>"},
		{"C.gucx", edit("02</Value>", "02</Valeu>"), malformed, 8, "</Valeu> does not close the <Value> of line 8"},
		{"C.gucx", edit("</ComponentSave>", ""), malformed, 36, "cut short"},
		{"C.gucx", edit(`Name="Width"`, `Name="Width`), malformed, 7, "quote"},
		{"C.gucx", edit(`Name="Width"`, `Name=Width`), malformed, 7, "quotes"},
		{"C.gucx", edit(`"true">`, `"true"`), malformed, 8, `lacks its ">"`},
		{"C.gucx", edit(`"true"`, `"maybe"`), malformed, 7, "SetsValue must be true or false"},
		{"C.gucx", edit("&amp;", "&"), malformed, 11, "&amp;"},
		{"C.gucx", edit("&amp;", "&#xD800;"), malformed, 11, "&amp;"},
		{"C.gucx", edit("&amp;", "<"), malformed, 11, "&lt;"},
		{"C.gucx", edit("Fish", "Caf\xe9"), malformed, 11, "UTF-8"},
		{"C.gucx", edit("Fish", "\x00\x00"), malformed, 11, "zero bytes"},
		{"C.gucx", edit("<Category>", "<!-- <Category>"), malformed, 26, "comment"},
		{"C.gucx", edit("<X>2.5", "<X>NaN"), malformed, 23, "finite"},
		{"C.gucx", buttonAsAttributes + "\n<ComponentSave/>", malformed, 38, "follows the end"},
		{"C.gucx", buttonAsAttributes + "\n</State>", malformed, 38, "closes no tag"},
		{"C.gucx", edit("  <Category>", conflict+"<Category>"), problem.MergeConflict, 26, "merge conflict"},
		{"C.gucx", edit("<Category>", strings.Repeat("<a>", limits.Nesting)), problem.OverLimit, 26, "nesting"},
		{"C.gucj", "[1, 2, 3]", malformed, 1, "no JSON object"},
		{"C.gucj", "{\n\"States\": {}}", malformed, 2, "array"},
		{"C.gucj", "{\"States\": [\n4]}", malformed, 2, "object"},
		{"C.gucj", "{\n\"BaseType\": []}", malformed, 2, "string"},
		{"C.gucj", "{\"Name\": \"C\"\n\"States\": []}", malformed, 2, "not valid JSON"},
		{"C.gucj", "{\n\"Name\": \"De", malformed, 2, "cut short"},
		{"C.gucj", "{}\n{}", malformed, 2, "after the JSON"},
		{"C.gucj", "{\n" + conflict + "}", problem.MergeConflict, 2, "merge conflict"},
		{"C.gucj", `{"a":` + strings.Repeat("[", limits.Nesting), problem.OverLimit, 1, "nesting"},
	} {
		e, fault := component(t, c.file, c.text)
		if e != nil || fault == nil || fault.File != c.file || fault.Code != c.code || fault.Line != c.line || !strings.Contains(fault.Message, c.cause) {
			t.Errorf("got %v\nwant %s:%d: %s, about %s", fault, c.file, c.line, c.code, c.cause)
		}
	}
}

func TestAFileCutAnywhereIsReported(t *testing.T) {
	for file, text := range map[string]string{
		"A.gucx": buttonAsAttributes, "B.gucx": strings.TrimSuffix(buttonAsChildren, "<!-- end -->"), "C.gucj": buttonAsJSON,
	} {
		for length := range len(text) {
			if _, fault := component(t, file, text[:length]); fault == nil || fault.Code != problem.MalformedFile {
				t.Fatalf("%q gave %v", text[:length], fault)
			}
		}
	}
}

func TestXMLReadsAsEncodingXMLDoes(t *testing.T) {
	characters := []string{"a", " ", "é", "夏", "\n", "\r", "\r\n", "\t", ">", "'", "&lt;", "&amp;", "&quot;", "&apos;", "&gt;", "&#13;", "&#xA9;", "&#x1F600;"}
	markup := []string{"<![CDATA[<a> &amp;\r\n]]>", "<![CDATA[]]>", "<!-- <Name>x</Name> -->", "<?pi a > 'b?>", "<x/>", `<x y="/>"><Name>z</Name></x>`}
	mistakes := []string{"&", "&nbsp;", "&#;", "&#x110000;", "<", "</x>", "<x>", "<x y>", "<x y=z/>", "<!--", "<![CDATA[", "<?pi"}
	pieces := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(characters), rapid.SampledFrom(markup)), 0, 8)
	rapid.Check(t, func(rt *rapid.T) {
		text := strings.Join(pieces.Draw(rt, "text"), "")
		if rapid.IntRange(0, 3).Draw(rt, "mistake") == 0 {
			text += rapid.SampledFrom(mistakes).Draw(rt, "which")
		}
		text = "<ComponentSave><State><Name>" + text + "</Name></State></ComponentSave>"
		var want struct{ State struct{ Name string } }
		err := xml.Unmarshal([]byte(text), &want)
		e, fault := component(t, "C.gucx", text)
		if (err == nil) != (fault == nil) {
			rt.Fatalf("got %v, and encoding/xml %v", fault, err)
		}
		if err == nil && e.Default.Name != want.State.Name {
			rt.Fatalf("got %q, and encoding/xml %q", e.Default.Name, want.State.Name)
		}
	})
}

// encoding/xml does not do this, though XML requires it.
func TestLineBreaksInAnAttributeAreSpaces(t *testing.T) {
	e, fault := component(t, "C.gucx", "<ComponentSave><State Name='a\r\nb\tc&#10;\"'/></ComponentSave>")
	if fault != nil || e.Default.Name != "a b c\n\"" {
		t.Errorf("got %+v, %v", e, fault)
	}
}

func TestJSONReadsWhatEncodingJSONWrites(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		name := rapid.String().Draw(rt, "name")
		quoted, err := json.Marshal(name)
		if err != nil {
			rt.Fatal(err)
		}
		e, fault := component(t, "C.gucj", fmt.Sprintf(`{"St\u0061tes": [{"x%s: %s, "Name": %[2]s}]}`, quoted[1:], quoted))
		if fault != nil || e.Default.Name != name {
			rt.Fatalf("got %+v, %v", e, fault)
		}
	})
}

// FuzzFiles offers the same text in every role. Whatever is accepted as JSON must be JSON.
func FuzzFiles(f *testing.F) {
	for _, seed := range []string{buttonAsAttributes, buttonAsChildren, behaviorAsXML, animationsAsXML, projectAsXML} {
		f.Add(seed, false)
	}
	for _, seed := range []string{buttonAsJSON, behaviorAsJSON, animationsAsJSON, projectAsJSON} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, isJSON bool) {
		letter, project := "x", `<GumProjectSave><ComponentReference Name="Ui/Button"/><BehaviorReference Name="Click"/></GumProjectSave>`
		if isJSON {
			letter, project = "j", projectAsJSON
		}
		saved := newFolder(map[string]string{"P.gum" + letter: project})
		for _, name := range []string{"Q.gum", "Components/Ui/Button.guc", "Components/Ui/ButtonAnimations.gan", "Behaviors/Click.beh"} {
			saved.save(name+letter, text)
		}
		p := load(t, saved, "P.gum"+letter)
		p.Prefetch(buttonName, func() {})
		_, projectFault := gumfile.Load(saved, "Q.gum"+letter)
		faults := contentsOf(p).Faults
		for _, fault := range append(faults[:], projectFault) {
			if fault != nil && fault.Line == 0 {
				t.Errorf("%v has no line", fault)
			}
			if fault == nil && isJSON && text[0] < 0x80 && !json.Valid([]byte(text)) {
				t.Error("invalid JSON was accepted")
			}
		}
	})
}
