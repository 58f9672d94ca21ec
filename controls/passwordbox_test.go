package controls_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/controls"
)

func TestAPasswordIsEditedBehindItsMask(t *testing.T) {
	p := typistOf(t, textFiles("PasswordBox"))
	box := controls.PasswordBoxOf(p.node)
	p.write("sé same")
	p.drag(24, 10)
	p.keys("Backspace")
	p.shows("*|*****")
	p.node.Variable("PasswordChar").SetString("•")
	p.keys("Ctrl+Shift+Right")
	p.shows("•[•••••]")
	p.Input().Clipboard().SetText("ame")
	if p.keys("Ctrl+V Ctrl+Z"); box.Password() != "same" {
		t.Errorf("the password is %q", box.Password())
	}
}

// explanations returns each variable's explanation as it prints, and by its fields.
func explanations(n *chicle.Node) (all []any) {
	for _, e := range n.ExplainAll() {
		all = append(all, e.String(), e.Brief(3), *e)
	}
	return all
}

func TestAPasswordGetsOutNowhere(t *testing.T) {
	const password = "hunter2"
	files := textFiles("PasswordBox")
	files.Screen("S").Set("Box.Password", "")
	p := typistOf(t, files)
	box := controls.PasswordBoxOf(p.node)
	p.write(password)
	entry, _ := p.Input().TextEntry()
	p.keys("Ctrl+A Ctrl+C Ctrl+Insert Ctrl+X")
	files.Screen("S").Set("Box.Password", "default")
	told := map[string]any{
		"the clipboard": p.Input().Clipboard().Text(), "the input method": entry, "a reload": p.reload().Hidden,
		"the box": box, "an explanation": explanations(p.node),
	}
	for _, n := range p.node.Children() {
		told[n.Name()] = []any{n.Lines(), explanations(n)}
	}
	for where, what := range told {
		if text := fmt.Sprintf("%v %+v %#v", what, what, what); strings.Contains(text, password) {
			t.Errorf("%s gives it away: %s", where, text)
		}
	}
	if want := (chicle.TextEntry{Caret: entry.Caret, Secret: true}); box.Password() != password || entry != want {
		t.Errorf("the password is %q, and the entry %+v", box.Password(), entry)
	}
}
