package controls

import "github.com/chicle-ui/chicle"

// stops ends handlers.
type stops []func()

func (s *stops) add(more ...func()) { *s = append(*s, more...) }

func (s *stops) run() {
	all := *s
	*s = nil
	for _, stop := range all {
		stop()
	}
}

// watch calls f with the next layout, and then whenever one of these laid-out values of a node has changed.
func (s *stops) watch(n *chicle.Node, f func(chicle.Value), names ...string) {
	for _, name := range names {
		variable, _ := n.LookupVariable(name)
		s.add(variable.OnChange(f))
	}
}

// everyUpdate calls f in each update. The UI holds on to f, so whoever starts this stops it once the node is gone.
func (s *stops) everyUpdate(n *chicle.Node, f func(seconds float64)) { s.add(n.UI().OnUpdate(f)) }
