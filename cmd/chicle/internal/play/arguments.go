package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/chicle-ui/chicle"
)

// cut returns the first word and the rest.
func cut(text string) (first, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// numbers reads exactly count finite numbers.
func numbers(text string, count int) ([]float64, error) {
	var all []float64
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return nil, errSyntax
		}
		all = append(all, n)
	}
	if len(all) != count {
		return nil, errSyntax
	}
	return all, nil
}

func parseValue(text string) (chicle.Value, error) {
	if text == "" {
		return chicle.Value{}, errSyntax
	}
	if n, err := strconv.Atoi(text); err == nil {
		return chicle.ValueOf(n), nil
	}
	var decoded any
	err := json.Unmarshal([]byte(text), &decoded)
	if v := chicle.ValueOf(decoded); err == nil && v.Exists() {
		return v, nil
	}
	return chicle.Value{}, fmt.Errorf("%s is not a JSON number, string, true, false or null", text)
}

// node finds a node by a path as dump prints it. "." is the shown element.
func (p *player) node(path string) (*chicle.Node, error) {
	n := p.ui.Screen()
	if n == nil {
		return nil, errors.New("nothing is shown yet")
	}
	for name := range strings.SplitSeq(path, ".") {
		next, err := p.step(n, name)
		if err != nil {
			return nil, err
		}
		n = next
	}
	return n, nil
}

func (p *player) step(from *chicle.Node, name string) (*chicle.Node, error) {
	for _, layer := range []*chicle.Node{p.ui.PopupRoot(), p.ui.ModalRoot(), p.ui.OverlayRoot()} {
		if name == layer.Name() {
			return layer, nil
		}
	}
	if index, err := strconv.Atoi(strings.TrimPrefix(name, "#")); err == nil && name[0] == '#' && from.Child(index) != nil {
		return from.Child(index), nil
	}
	next, ok := from.Lookup(name)
	if !ok {
		_, err := from.Get(name + ".X") // for the nearest name
		return nil, err
	}
	if next.Parent() == nil && name != "" {
		return nil, fmt.Errorf("%q has been removed", name)
	}
	return next, nil
}

// member returns the node that a path's last name belongs to, and that name.
func (p *player) member(path string) (*chicle.Node, string, error) {
	dot := strings.LastIndexByte(path, '.')
	n, err := p.node(path[:max(dot, 0)])
	return n, path[dot+1:], err
}
