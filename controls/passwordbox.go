package controls

import (
	"fmt"

	"github.com/chicle-ui/chicle"
)

// A PasswordBox drives a component with PasswordBoxBehavior. It shows the property PasswordChar for each character.
// Its password cannot be copied or brought back by undo, and no input method is told of it.
type PasswordBox struct{ textField }

// PasswordBoxOf returns a node's password box.
func PasswordBoxOf(n *chicle.Node) *PasswordBox { return chicle.ControlOf(n, create[PasswordBox]) }

func passwordBoxType() chicle.ControlType {
	return textFieldType("PasswordBoxBehavior", create[PasswordBox], property("Password", ""), property("PasswordChar", "*"))
}

// Password returns the password.
func (b *PasswordBox) Password() string { return b.current().Text() }

// SetPassword replaces the password.
func (b *PasswordBox) SetPassword(password string) { b.set("Password", password) }

// OnChange calls f when the password has changed.
func (b *PasswordBox) OnChange(f func()) (stop func()) { return b.changes.Add(func(string) { f() }) }

// Format keeps the password out of a log that prints the box.
func (b *PasswordBox) Format(state fmt.State, _ rune) {
	fmt.Fprintf(state, "PasswordBox(%s)", b.node.Path())
}
