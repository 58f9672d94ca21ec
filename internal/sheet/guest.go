package sheet

import (
	"slices"

	"github.com/chicle-ui/chicle/internal/blueprint"
)

// Admit gives the place of one of the part's instances to a guest: the root of a tree that the game built, or
// that instance itself. The guest keeps its own element, and what the owner's file says of the name reaches it.
// Admit returns the instance that it displaced, if any, and takes effect at the next Commit.
func (p *Part) Admit(guest *Part) (displaced *Part) {
	t, w := p.tree, p.tree.world
	index, _ := p.mold.element.InstanceIndex(guest.Name)
	if p.instances[index] != guest {
		displaced = p.instances[index]
		w.retire(displaced)
		t.guests = append(t.guests, guest.tree.guests...)
		p.instances[index], guest.owner = guest, p
		guest.walk(func(inner *Part) {
			inner.moveTo(t)
			inner.touched = true
		})
	}
	guest.guest, t.guests = true, append(t.guests, guest)
	p.touch()
	t.library, t.outdated, w.outdated = nil, true, true
	w.buryMolds() // so that variants do not pile up
	return displaced
}

// IsGuest reports whether the part was admitted to its place.
func (p *Part) IsGuest() bool { return p.guest }

// guestTypes returns the elements of the tree's guests by their paths, and forgets those that have left it.
func (t *Tree) guestTypes() (types map[string]string) {
	t.guests = slices.DeleteFunc(t.guests, func(guest *Part) bool {
		path, p := guest.Name, guest.owner
		for ; p != nil && p != t.root; p = p.owner {
			path = blueprint.JoinNames(p.Name, path)
		}
		if p == nil || !guest.guest {
			return true
		}
		if types == nil {
			types = map[string]string{}
		}
		types[path] = guest.mold.element.Name
		return false
	})
	return types
}
