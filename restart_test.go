package chicle_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chicle-ui/chicle"
)

// A call is something that the game did, in a form that can be repeated on another UI.
type call struct {
	key  string // a later call with the same key takes this one's place
	text string
	do   func(*run) error
}

// A run is a game with the nodes that its calls have built.
type run struct {
	*game
	built map[string]*chicle.Node
}

// A session plays random edits and calls on one UI, and compares it with restarts.
type session struct {
	*designer
	live   *run
	styles []call // a restart sets them before it shows anything
	calls  []call
	log    []string
	roots  []string // "" is the screen
}

func newSession(t *testing.T, seed uint64) *session {
	s := &session{designer: newDesigner(seed), roots: []string{""}}
	s.live = s.restart(t)
	return s
}

func (s *session) restart(t *testing.T) *run {
	r := &run{start(t, s.files), map[string]*chicle.Node{}}
	for _, c := range s.styles {
		_ = c.do(r) // an edit may have taken the variable away since
	}
	screen, err := r.Show("Screens/Main")
	must(t, err)
	r.built[""] = screen
	for _, c := range s.calls {
		_ = c.do(r)
	}
	return r
}

func (s *session) make(list *[]call, c call) {
	// A reload repeats only the last write by each name, where the live UI has seen the effects of all of them
	// until its next reload. With one write by each name, the two agree at every moment.
	if list == &s.calls && c.key != "" && slices.ContainsFunc(s.calls, func(old call) bool { return old.key == c.key }) {
		return
	}
	if c.do(s.live) != nil {
		return
	}
	s.log = append(s.log, c.text)
	*list = append(slices.DeleteFunc(*list, func(old call) bool { return c.key != "" && old.key == c.key }), c)
}

func (s *session) forget(list *[]call, key string) {
	*list = slices.DeleteFunc(*list, func(c call) bool { return c.key == key })
}

func (s *session) step() {
	root, path := pick(s.Rand, s.roots...), strings.TrimSuffix(s.nodePath(2), ".")
	at := root + ":" + path
	find := func(r *run) *chicle.Node { return r.built[root].Find(path) }
	switch s.IntN(14) {
	case 0, 1, 2:
		name, value := pick(s.Rand, randomNumbers...), s.number()
		s.make(&s.calls, call{at + name, fmt.Sprint("set ", at, " ", name, " ", value), func(r *run) error { return find(r).Set(name, value) }})
	case 3, 4:
		look, state := pick(s.Rand, randomLooks...), pick(s.Rand, randomStates...)
		s.make(&s.calls, call{at + look + state, fmt.Sprint("state ", at, " ", look, " ", state), func(r *run) error { return find(r).SetState(look, state) }})
	case 5, 6, 7:
		s.style()
	case 8:
		s.build(root, path)
	case 9:
		s.relocate(root, path)
	case 10:
		s.toggle(root)
	default:
		for range 1 + s.IntN(3) {
			s.edit()
		}
		s.log = append(s.log, "reload")
		if result := s.live.save(); !result.Applied {
			s.live.tb.Fatal(result.Problems)
		}
	}
}

func (s *session) style() {
	element, name := "Components/Styles", pick(s.Rand, randomStyles...)
	switch s.IntN(6) {
	case 0:
		element, name = "Components/"+pick(s.Rand, randomParts...), s.nodePath(1)+pick(s.Rand, "X", "Y", "Width", "Height")
	case 1:
		element, name = pick(s.Rand, "Standards/Text", "Standards/Container"), pick(s.Rand, "X", "Height")
	}
	if key := element + name; s.IntN(5) == 0 {
		_ = s.live.ResetStyle(element, name)
		s.forget(&s.styles, key)
		s.log = append(s.log, "reset style "+key)
	} else {
		value := s.number()
		s.make(&s.styles, call{key, fmt.Sprint("style ", key, " ", value), func(r *run) error { return r.SetStyle(element, name, value) }})
	}
}

// build adds a node under another, opens it as a popup, or keeps it off screen.
func (s *session) build(root, path string) {
	name, element, where := "N"+strconv.Itoa(len(s.roots)), "Components/"+pick(s.Rand, randomParts...), s.IntN(3)
	s.roots = append(s.roots, name)
	s.make(&s.calls, call{"", fmt.Sprint("build ", name, " ", element, " ", where, " ", root, ":", path), func(r *run) error {
		n := r.build(element)
		n.SetName(name)
		r.built[name] = n
		switch where {
		case 0:
			r.built[root].Find(path).AddChild(n)
		case 1:
			r.PopupRoot().AddChild(n)
		}
		return nil
	}})
}

// relocate removes a designed node, or moves one of the screen to the popups.
func (s *session) relocate(root, path string) {
	if path == "" {
		return
	}
	remove := s.IntN(2) == 0 || root != ""
	s.make(&s.calls, call{"", fmt.Sprint("relocate ", root, ":", path, " remove=", remove), func(r *run) error {
		if n := r.built[root].Find(path); remove {
			n.Remove()
		} else {
			r.PopupRoot().AddChild(n)
		}
		return nil
	}})
}

// toggle attaches or detaches a node that the game built.
func (s *session) toggle(root string) {
	if root == "" {
		return
	}
	attach := s.IntN(2) == 0
	s.make(&s.calls, call{"", fmt.Sprint("attach ", root, " ", attach), func(r *run) error {
		if attach {
			r.Root().AddChild(r.built[root])
		} else {
			r.built[root].Remove()
		}
		return nil
	}})
}

func (s *session) picture(r *run, withDetached bool) []string {
	lines := slices.Concat(snapshot(r.Root()), snapshot(r.PopupRoot()))
	for _, name := range s.roots {
		if n := r.built[name]; withDetached && !n.Attached() && !underAbsent(n) {
			lines = append(lines, snapshot(n)...)
		}
	}
	return lines
}

func (s *session) compare(t *testing.T, withDetached bool) {
	live, restarted := append(s.picture(s.live, withDetached), "end"), append(s.picture(s.restart(t), withDetached), "end")
	for i := range live {
		if live[i] != restarted[i] {
			t.Fatalf("after\n%s\nlive:    %s\nrestart: %s", strings.Join(s.log, "\n"), live[i], restarted[i])
		}
	}
}

// underAbsent reports whether a node hangs under a deleted instance, which keeps its last values.
func underAbsent(n *chicle.Node) bool {
	for n != nil && n.Exists() {
		n = n.Parent()
	}
	return n != nil
}

// seeds returns how many seeds a property test tries: few, unless CHICLE_SEEDS asks for more.
func seeds(few int) int {
	if n, err := strconv.Atoi(os.Getenv("CHICLE_SEEDS")); err == nil {
		return n
	}
	return few
}

func TestReloadsAndStylesEqualARestart(t *testing.T) {
	for seed := range seeds(60) {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			s := newSession(t, uint64(seed))
			for range 12 {
				for range 4 {
					s.step()
				}
				s.compare(t, s.IntN(3) == 0)
			}
		})
	}
}
