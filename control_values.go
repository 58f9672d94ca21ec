package chicle

import "github.com/chicle-ui/chicle/internal/sheet"

// Property is how a [Control] reads one of its node's own variables. Unlike [Node.Get] it never lays anything out,
// so it may be called at any time. It returns the zero Value for any other name, an exposed one included.
func (n *Node) Property(name string) Value {
	p := n.inner().Part()
	if t := p.Element().Resolve(name); t.Route == p.Element().Self && t.Exists() && !t.Slot.IsAmbient() {
		return Value{p.Value(t.Slot)}
	}
	return Value{}
}

// Derive is how a [Control] writes what follows from its state, such as a visual state or a caret's position.
// value is anything that [ValueOf] takes.
//
// The write stays through styles and reloads as one by [Node.Set] does, but [Node.Reset] leaves it, and repeating it
// changes nothing. A variable or state that the node lacks is passed over in silence.
func (n *Node) Derive(name string, value any) {
	n.report(n.inner().Part().Set(name, ValueOf(value).v, sheet.FromControl))
}

// Adjust is [Node.Derive] for a write that lasts only until the node's values are next worked out, and so until the
// next [Control.Rebind]. It never hides a designer's edit, so it suits what a control makes of authored values, such
// as one held within a range. A value that does not fit the variable is passed over too.
func (n *Node) Adjust(name string, value any) {
	p := n.inner().Part()
	if t := p.Element().Resolve(name); t.Exists() && !t.Slot.IsAmbient() {
		p.At(t.Route).Pose(t.Slot, ValueOf(value).v)
		n.inner().Scene().World.Commit()
	}
}
