package chicle

import (
	"github.com/chicle-ui/chicle/internal/scene"
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// A Variable is a handle on one variable of a node. Reading and writing through it looks nothing up and allocates
// nothing, and it follows its name through reloads. Its typed setters report a refused write as a [Problem].
type Variable sheet.Handle

// Variable returns the handle for a path as for [Node.Get]. Like [Node.Find], it never returns nil: it reports
// a name that does not exist, and the handle starts to work if a reload brings that name.
func (n *Node) Variable(path string) *Variable {
	holder, name := splitPath(path)
	p := n.Find(holder).inner().Part()
	h := p.Handle(name)
	if found, _ := h.Locate(); found == nil && !p.Absent() {
		n.report(unknownVariable(p, name))
	}
	return (*Variable)(h)
}

// LookupVariable is the quiet form of [Node.Variable], for one of the node's own names. It also returns a handle
// when the name does not exist.
func (n *Node) LookupVariable(name string) (v *Variable, exists bool) {
	h := n.inner().Part().Handle(name)
	found, _ := h.Locate()
	return (*Variable)(h), found != nil
}

func (v *Variable) inner() *sheet.Handle { return (*sheet.Handle)(v) }

// Node returns the node on which the variable's name is used.
func (v *Variable) Node() *Node { return (*Node)(scene.Of(v.inner().Base())) }

// Get returns the value.
func (v *Variable) Get() Value { return Value{v.inner().Get()} }

// Set writes a value, which stays as one by [Node.Set] does. A write that is refused changes nothing.
func (v *Variable) Set(value Value) error { return asError(v.inner().Set(value.v, sheet.FromGame)) }

func (v *Variable) set(value schema.Value) {
	if failure := v.inner().Set(value, sheet.FromGame); failure != nil {
		v.Node().report(failure)
	}
}

// SetFloat writes a number.
func (v *Variable) SetFloat(f float32) { v.set(schema.Float(f)) }

// SetInt writes a number.
func (v *Variable) SetInt(n int) { v.set(whole(float64(n))) }

// SetBool writes a bool.
func (v *Variable) SetBool(b bool) { v.set(schema.Bool(b)) }

// SetString writes text, or the name of a state or of an enum's value.
func (v *Variable) SetString(s string) { v.set(schema.String(s)) }

// Reset takes back what the game wrote to the variable, as [Node.Reset] does.
func (v *Variable) Reset() {
	v.inner().Reset()
	v.Node().inner().Scene().World.Commit()
}

// OnChange calls f whenever the variable has a new value, by whatever means, until stop is called. The call comes
// once the write or batch is complete and its rows have run. For a laid-out value such as "AbsoluteWidth" it
// comes with the next layout, the first one included. f may change the UI.
func (v *Variable) OnChange(f func(Value)) (stop func()) {
	return v.inner().Watch(func(value schema.Value) { f(Value{value}) }).Stop
}
