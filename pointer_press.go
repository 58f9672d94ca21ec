package chicle

import "slices"

func (ui *UI) press(p *pointer, button MouseButton) {
	if p.down[button] {
		return
	}
	s := &ui.input.pointers
	ui.hover(p)
	target := p.over
	p.down[button] = true
	if button == MouseLeft {
		ui.countClick(p)
	}
	e := ui.pointerEvent(p)
	e.Button, e.Target = button, target
	s.presses.Call(e)
	e.Target = nil
	p.taken = p.taken || target != nil || e.stopped
	s.took = s.took || p.taken
	if e.stopped || target != nil && !target.Shown() {
		return
	}
	switch button {
	case MouseLeft:
		p.holders = appendPath(p.holders, enabledFrom(target))
		p.dragging, p.clickless = false, enabledFrom(target) != target
		ui.focusFromPress(target, p.id.touch)
		ui.deliverToHolders(onPress, ui.pointerEvent(p), p)
	case MouseRight:
		p.rightHolder = target
	}
}

func (ui *UI) countClick(p *pointer) {
	last := &ui.input.pointers.last
	p.startX, p.startY = ui.Viewport().ToCanvas(p.x, p.y)
	if last.target == nil || last.target != p.over || !p.near(p.startX-last.x, p.startY-last.y) {
		last.clicks = 0
	}
	*last = lastPress{p.over, ui.input.now, p.startX, p.startY, last.clicks + 1}
}

// deliverToHolders bubbles an event of a press, and hands the press to a node that captures it.
func (ui *UI) deliverToHolders(kind pointerKind, e *PointerEvent, p *pointer) {
	deliver(kind, e, p.holders)
	if captor := e.captor; captor != nil {
		e.captor = nil
		p.clickless = p.clickless || kind != onPress
		ui.endPress(p, slices.Index(p.holders, captor), true)
	}
}

// endPress ends a press for the innermost count of its holders.
func (ui *UI) endPress(p *pointer, count int, canceled bool) {
	s := &ui.input.pointers
	s.path = append(s.path, p.holders[:count]...)
	p.holders = slices.Delete(p.holders, 0, count)
	e := ui.pointerEvent(p)
	if e.Canceled = canceled; canceled {
		for i := range s.path { // each must hear of it, or it would stay pushed
			e.stopped = false
			deliver(onRelease, e, s.path[i:i+1])
		}
	} else {
		deliver(onRelease, e, s.path)
	}
	s.path = emptied(s.path)
}

// dropLostHolders cancels a press for the nodes that input no longer reaches. Their ancestors keep it, so that
// a list goes on scrolling when the row under the finger is taken away.
func (ui *UI) dropLostHolders(p *pointer) {
	lost := 0
	for lost < len(p.holders) && !p.holders[lost].reachable() {
		lost++
	}
	if lost > 0 {
		p.clickless = true
		ui.endPress(p, lost, true)
	}
}

func (ui *UI) release(p *pointer, button MouseButton) {
	if !p.down[button] {
		return
	}
	ui.hover(p)
	switch button {
	case MouseLeft:
		ui.releaseLeft(p)
	case MouseRight:
		target := p.rightHolder
		for p.rightHolder = nil; target != nil && !slices.Contains(p.hovered, target); {
			target = target.Parent()
		}
		e := ui.pointerEvent(p)
		if e.Button, e.Clicks = MouseRight, 1; p.over.InputEnabled() {
			ui.bubble(onRightClick, e, target)
		}
	}
	p.down[button] = false
	p.taken = p.taken && p.isDown()
}

func (ui *UI) releaseLeft(p *pointer) {
	ui.endPress(p, len(p.holders), false)
	// During a press the hovered nodes are those that it both began on and is over.
	if p.clickless || len(p.hovered) == 0 || !p.hovered[0].reachable() {
		return
	}
	if n := ui.focusedByPress(p.hovered[0]); p.id.touch && n != nil {
		ui.setFocus(n, true)
	}
	deliver(onClick, ui.pointerEvent(p), p.hovered)
	if e := ui.pointerEvent(p); e.Clicks%2 == 0 && p.hovered[0].reachable() {
		deliver(onDoubleClick, e, p.hovered)
	}
}

func (ui *UI) cancelPointers() {
	s := &ui.input.pointers
	for _, p := range s.all {
		ui.endPress(p, len(p.holders), true)
		p.down, p.taken, p.rightHolder = [mouseButtons]bool{}, false, nil
		p.present = p.present && !p.id.touch
		ui.hover(p)
	}
	s.all = slices.DeleteFunc(s.all, func(p *pointer) bool { return p.id.touch })
}
