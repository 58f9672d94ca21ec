package scene

// claim gives a child that the game added the place of a designed instance with its name, if its parent has one
// or holds one. So no duplicate is made, whichever of the two came first.
func (n *Node) claim() {
	if n.part.Name == "" || n.part.Holder() != nil || n.parent == nil {
		return
	}
	for holder := &n.parent.part; holder != nil; holder = holder.Holder() {
		if holder == &n.part { // it lies under one of its own instances, and cannot become an instance of itself
			return
		}
	}
	for owner := &n.parent.part; owner != nil && !owner.Absent(); owner = owner.Owner() {
		rival := Of(owner.Instance(n.part.Name))
		if rival == nil || rival.part.IsGuest() || Of(owner) != n.parent && rival.parent != n.parent || rival.Contains(n) {
			continue
		}
		owner.Admit(&n.part)
		rival.placement = nil
		rival.move(nil, atEnd)
		return
	}
}

func (s *Scene) settleClaims() {
	claimants := s.claimants
	s.claimants = nil
	for _, n := range claimants {
		n.claim()
	}
}

// TakeOver makes a designed node the game's own: no reload removes, retypes or moves it.
func (n *Node) TakeOver() {
	owner := n.Part().Owner()
	if owner == nil || n.part.IsGuest() || owner.Absent() {
		return
	}
	if n.placement == nil || n.placement.byValue {
		n.placement = &placement{parent: n.parent, clock: n.scene.World.Clock()}
	}
	owner.Admit(&n.part)
	n.scene.commit()
}

// Rename names a node that the game built, and reports whether it is one.
func (n *Node) Rename(name string) bool {
	if n.part.Holder() != nil || n.parent == n.scene.root {
		return false
	}
	n.part.Name = name
	n.claim()
	n.scene.commit()
	return true
}
