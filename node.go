package chicle

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle/internal/scene"
)

// A Node is a live screen, component or standard element. It stays valid through styles and reloads, also when
// its instance is retyped, or deleted and restored.
//
// Nodes form two trees. By name, a node has the instances that its element's file lists ([Node.Find]).
// On screen, it has the children that it lays out and draws ([Node.Children]); an instance is a child of its
// owner unless its Parent variable names another.
//
// Most of its methods are the typed getter and setter of a built-in variable, named as in Gum: [Node.Width] and
// [Node.SetWidth]. On a node that lacks the variable, the getter returns zero and the setter reports a [Problem].
// The rest fall into these groups:
//
//   - Names: [Node.Find], [Node.Lookup], [Node.Path], [Node.Element].
//   - Any variable, by name: [Node.Get], [Node.Set], [Node.Reset], [Node.Variable], [Node.Explain].
//   - States and animations: [Node.SetState], [Node.Play], [Node.Animator].
//   - The tree on screen: [Node.Children], [Node.AddChild], [Node.Remove].
//   - Layout and content: [Node.Box], [Node.Lines], [Node.SetImage], [Node.SetDrawer].
//   - Input: [Node.OnClick], [Node.OnKeyDown], [Node.SetFocusMode], [Node.SetInputEnabled].
//   - For writing a [Control]: [Node.Property], [Node.Derive], [Node.Adjust].
type Node scene.Node

func (n *Node) inner() *scene.Node { return (*scene.Node)(n) }

func (n *Node) report(p *Problem) {
	if p != nil {
		n.inner().Scene().Log.Report(p)
	}
}

// UI returns the UI that the node belongs to.
func (n *Node) UI() *UI { return (*UI)(n.inner().Scene().Observer.(*observer)) }

// Name returns the name of the node's instance, or what [Node.SetName] gave it.
func (n *Node) Name() string { return n.inner().Part().Name }

// SetName names a node that the game built, so that its parent can find it. If the parent has a designed
// instance of that name, now or after a reload, this node takes its place as by [Node.TakeOver].
func (n *Node) SetName(name string) {
	if strings.Contains(name, ".") {
		n.report(badCall("the name %q has a dot, which parts the names in a path", name))
	} else if !n.inner().Rename(name) {
		n.report(badCall("%q is a designed instance or a layer, and cannot be renamed", n.Path()))
	}
}

// Path returns the names that lead to the node from the screen, such as "Menu.Play.Label".
// A node with no name counts as "#" and its index.
func (n *Node) Path() string { return n.inner().Path() }

// Element returns what the node is an instance of, such as "Components/Button".
func (n *Node) Element() string { return n.inner().Part().Element().Name }

// Standard returns the standard element that the node's element derives from, such as "Text", or "Screen".
func (n *Node) Standard() string { return n.inner().Part().Element().Standard.String() }

// Behaviors returns the names of the behaviors of the node's element and its bases.
func (n *Node) Behaviors() []string { return slices.Clone(n.inner().Part().Element().Behaviors) }

// Find returns the node at a path such as "Play" or "Menu.Play.Label". Each name is that of an instance, or of a
// child that the game added.
//
// It never returns nil. For a name that does not exist it reports the nearest one, and returns a detached node
// on which all calls are harmless. If a reload brings that name, this node becomes it, with its values and handlers.
func (n *Node) Find(path string) *Node {
	found, rest := n.inner().Lookup(path)
	if rest != "" && !found.Part().Absent() {
		n.report(found.Unknown(rest))
	}
	for rest != "" {
		name, after, _ := strings.Cut(rest, ".")
		found, rest = scene.Of(found.Part().Expect(name)).Lookup(after)
	}
	return (*Node)(found)
}

// Lookup is the quiet form of [Node.Find]: for a name that does not exist it returns nil and false.
func (n *Node) Lookup(path string) (*Node, bool) {
	if found, rest := n.inner().Lookup(path); rest == "" {
		return (*Node)(found), true
	}
	return nil, false
}

// Exists reports whether the node is in its owner's element now. It is false for what [Node.Find] returns for an
// unknown name, and after a reload has deleted the node's instance.
func (n *Node) Exists() bool { return !n.inner().Part().Absent() }

// Owner returns the node whose element has this one as an instance, or nil for one that the game built.
func (n *Node) Owner() *Node { return (*Node)(scene.Of(n.inner().Part().Owner())) }

// Instances returns the nodes of the instances in the node's element, in the file's order.
func (n *Node) Instances() []*Node {
	parts := n.inner().Part().Instances()
	nodes := make([]*Node, len(parts))
	for i, p := range parts {
		nodes[i] = (*Node)(scene.Of(p))
	}
	return nodes
}
