package scene

import (
	"github.com/chicle-ui/chicle/internal/schema"
	"github.com/chicle-ui/chicle/internal/sheet"
)

// ResetValues takes back what the game wrote to the node and to all inside and under it.
func (n *Node) ResetValues() {
	world := n.scene.World
	world.Begin()
	defer world.End()
	n.Part().Reset(sheet.FromGame)
	n.Walk(func(each *Node) {
		if each.player != nil {
			each.player.Stop()
		}
		if each != n && !n.Contains(Of(each.part.Owner())) {
			each.part.Reset(sheet.FromGame)
		}
	})
}

// SetValue writes a built-in variable for the game, and reports a refusal.
func (n *Node) SetValue(v schema.Var, value schema.Value) {
	if failure := n.part.Builtin(v).Set(value, sheet.FromGame); failure != nil {
		n.scene.Log.Report(failure)
	}
}

// Value returns a built-in variable, or no value if the node lacks it.
func (n *Node) Value(v schema.Var) schema.Value {
	if t := n.Part().Element().Builtin(v); t.Exists() {
		return n.part.At(t.Route).Get(t.Slot)
	}
	if n.part.Absent() {
		return n.part.Builtin(v).Get()
	}
	return schema.Value{}
}
