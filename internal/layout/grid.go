package layout

// divideIntoCells makes a cell the children's room, if the parent is a grid.
func (f *frame) divideIntoCells() {
	if f.pattern == grid {
		f.room = vec{f.cellSize(horizontal), f.cellSize(vertical)}
	}
}

func (f *frame) cellSize(a axis) float32 {
	cells := float32(f.cells(a))
	return (f.size.on(a) - (cells-1)*f.spacing) / cells
}

// cells returns how many cells lie along an axis. A grid that is sized by its children gains rows to hold them all;
// any other lets them spill.
func (f *frame) cells(a axis) int {
	b := f.parent.Values.Box
	cells := int(max(1, pick(a, b.AutoGridHorizontalCells, b.AutoGridVerticalCells)))
	if a == f.along || !followsContents(a.unit(b)) {
		return cells
	}
	visible := 0
	for _, child := range f.parent.children {
		if f.seats(child.Values.Box) {
			visible++
		}
	}
	return max(cells, (visible-1)/f.cells(f.along)+1)
}

// nextCell returns the corner of the first cell that is still free.
func (f *frame) nextCell() vec {
	perRow := f.cells(f.along)
	index := f.along.vec(float32(f.seated%perRow), float32(f.seated/perRow))
	return vec{index.x * (f.room.x + f.spacing), index.y * (f.room.y + f.spacing)}
}
