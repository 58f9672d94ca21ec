package controls

import "github.com/chicle-ui/chicle"

func (l *ListBox) listen() {
	gliding := false
	l.stops.add(l.node.OnPress(func(*chicle.PointerEvent) { gliding = len(l.touch.gliding) > 0 }))
	l.ItemsControl.listen()
	l.onChoice(func(e *chicle.PointerEvent) {
		if index := l.indexUnder(e); index >= 0 && (!e.Touch || !gliding) {
			l.pick(index, e.Modifiers)
		}
	})
	l.stops.add(l.node.OnDoubleClick(func(e *chicle.PointerEvent) {
		if index := l.indexUnder(e); index >= 0 {
			l.activations.Call(index)
		}
	}))
}

// indexUnder returns the item that an event is meant for, or -1. A control inside a row keeps its events.
func (l *ListBox) indexUnder(e *chicle.PointerEvent) int {
	for i, row := range l.eachRow {
		if row.Contains(e.Target) && controlAt(e.Target, row) == row ||
			e.Target == l.node && row.InputEnabled() && covers(row, e.X, e.Y) && covers(l.clip, e.X, e.Y) {
			return i
		}
	}
	return -1
}

func (l *ListBox) pick(index int, held chicle.Modifiers) {
	combo := l.combo
	if combo != nil { // before any handler, which may show another screen
		combo.Close()
	}
	switch mode := l.mode(); {
	case mode == SelectMultiple, mode == SelectExtended && held&(chicle.ModCtrl|chicle.ModMeta) != 0:
		l.flip(index)
	case mode == SelectExtended && held&chicle.ModShift != 0 && l.choice.index() >= 0:
		l.extend(index)
	default:
		l.selectAlone(index)
	}
}

func (l *ListBox) enter(entered bool) {
	l.entered = entered
	l.markRows()
}

func (l *ListBox) act(action chicle.Action) bool {
	switch {
	case action == chicle.ActionAccept && !l.entered:
		l.enter(l.Len() > 0)
		l.ScrollToItem(l.cursor)
	case action == chicle.ActionAccept:
		l.accept()
	case action == chicle.ActionCancel && l.entered:
		l.enter(false)
	case !l.entered && (across.step(action) != 0 || down.step(action) != 0):
		return false
	default:
		return l.moveCursor(action)
	}
	return true
}

func (l *ListBox) accept() {
	index := l.cursor
	exists := index >= 0 && index < l.Len()
	if exists && l.mode() == SelectMultiple {
		l.flip(index)
		return
	}
	if l.enter(false); exists {
		l.activations.Call(index)
	}
}

// moveCursor reports whether the action is one that moves through a list.
func (l *ListBox) moveCursor(action chicle.Action) bool {
	r := &l.itemRows
	perLine, page := 1, 10
	if r.stacked && r.lines.usual > 0 {
		perLine, page = r.perLine, max(int(l.axes[r.along].view/r.lines.usual), 1)
	}
	to := l.cursor
	switch action {
	case chicle.ActionUp, chicle.ActionDown, chicle.ActionLeft, chicle.ActionRight:
		step := int(r.along.step(action))*perLine + int(r.along.other().step(action))
		if r.along.step(action) == 0 && !r.wraps {
			return l.combo != nil // or else the focus leaves sideways
		} else if l.cursor < 0 {
			step = 1
		}
		for to += step; l.isDisabled(to); {
			to += step
		}
		if to < 0 || to/perLine > (l.Len()-1)/perLine {
			to = l.cursor
		}
	case chicle.ActionPageUp:
		to -= page * perLine
	case chicle.ActionPageDown:
		to += page * perLine
	case chicle.ActionFirst:
		to = 0
	case chicle.ActionLast:
		to = l.Len() - 1
	default:
		return false
	}
	if to = min(max(to, 0), l.Len()-1); to < 0 || l.isDisabled(to) {
		return true
	}
	if l.mode() == SelectMultiple {
		l.entered = true
		l.settle(l.choice.index(), to, false)
	} else {
		l.selectAlone(to)
	}
	return true
}

func (l *ListBox) isDisabled(index int) bool {
	row := l.Row(index)
	return row != nil && !row.InputEnabled()
}
