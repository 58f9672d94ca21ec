package controls

import (
	"fmt"
	"math"
	"slices"

	"github.com/chicle-ui/chicle"
)

// sizeNoise is the difference in pixels below which two rows count as one size.
const sizeNoise = 0.01

// rows keeps a node for each of a list's items that is in view, and for one line more at each end so that the focus
// can go there. The panel stacks just those, and lies where the first of them belongs.
//
// A line is one row, or in a panel that wraps, as many as fit side by side.
type rows struct {
	list    *ItemsControl
	items   source // nil while the list shows the children that it was designed with
	element string // that the rows were built from
	project *chicle.Project

	shown []row
	first int // the index of shown[0]
	spare []row

	stacked bool // the panel's layout is one that lets rows be left out
	along   axis // that lines follow each other on
	gap     float64
	wraps   bool
	ragged  bool // the rows of a line differ in size, so there is no telling how many fit
	perLine int
	lines   lineSizes // each with its gap
	unsized bool      // no row of these items has been measured

	revealing bool
	revealed  int
}

type row struct {
	node   *chicle.Node
	filled bool
	size   float64 // along the list; 0 until it is measured with its item
}

func (r *rows) setItems(items source, keep bool) {
	if r.items != nil && !items.reuses(r.items) {
		r.drop()
	}
	r.items, r.ragged = items, false
	for i := range r.shown {
		r.shown[i].filled = false
	}
	if !keep {
		r.unsized, r.revealing = true, false
	}
	r.adopt()
}

// drop removes the rows for good.
func (r *rows) drop() {
	for _, row := range r.shown {
		row.node.Remove()
	}
	r.shown, r.spare, r.unsized = nil, nil, true
}

// adopt makes the rows the panel's only children, after new items or a reload.
func (r *rows) adopt() {
	panel := r.list.panel
	if r.items == nil || panel == nil {
		return
	}
	if project := panel.UI().Project(); project != r.project && r.element != "" {
		if r.project = project; r.chooseElement() != r.element {
			r.drop()
			r.element = ""
		}
	}
	if len(r.shown) > 0 && r.shown[0].node.Parent() != panel {
		r.drop()
	}
	for i := panel.ChildCount() - 1; i >= 0 && panel.ChildCount() > len(r.shown); i-- {
		if child := panel.Child(i); !slices.ContainsFunc(r.shown, func(r row) bool { return r.node == child }) {
			child.Remove()
		}
	}
}

func (r *rows) chooseElement() string {
	if element := r.items.element(); element != "" {
		return element
	}
	behavior, n := "LabelBehavior", r.list.node
	if _, selects := r.list.self.(*ListBox); selects {
		behavior = "ListBoxItemBehavior"
	}
	if element, ok := n.UI().Project().ComponentFor(behavior, n.Element()); ok {
		return element
	}
	return "Standards/Text"
}

// aim works out the content's size, and the offset that shows a revealed item.
func (r *rows) aim() {
	panel := r.list.panel
	layout := panel.ChildrenLayout()
	r.wraps, r.gap = panel.WrapsChildren(), float64(panel.StackSpacing())
	stacks := layout == chicle.LayoutTopToBottomStack || layout == chicle.LayoutLeftToRightStack
	along := down
	if (layout == chicle.LayoutLeftToRightStack) != (r.wraps && stacks) {
		along = across
	}
	if along != r.along {
		r.along, r.unsized = along, true
	}
	if r.stacked = stacks && r.items != nil && !r.ragged; r.stacked {
		r.countLines()
		r.list.axes[along].content = max(r.lines.start(r.lines.count)-r.gap, 0)
	}
	if r.revealing && r.revealed < r.list.Len() {
		x := &r.list.axes[along]
		x.offset = clamp(x.wanted, 0, x.limit())
		x.wanted = x.showing(r.span(r.revealed))
	}
}

func (r *rows) countLines() {
	perLine := 1
	if r.wraps && len(r.shown) > 0 {
		side := r.along.other()
		perLine = max(int((side.size(r.list.panel)+r.gap+sizeNoise)/max(side.size(r.shown[0].node)+r.gap, 1)), 1)
	}
	count := (r.items.len() + perLine - 1) / perLine
	if r.unsized || perLine != r.perLine {
		r.perLine = perLine
		r.lines.reset(count, r.lines.usual)
	} else if count != r.lines.count {
		r.lines.resize(count)
	}
}

// span returns where an item's row begins and ends in the content.
func (r *rows) span(index int) (start, end float64) {
	if r.stacked {
		line := index / r.perLine
		return r.lines.start(line), r.lines.start(line+1) - r.gap
	}
	if n := r.list.Row(index); n != nil {
		return r.along.span(n, r.list.panel)
	}
	return 0, 0
}

// skipped returns the size of the lines before those that are shown.
func (r *rows) skipped(a axis) float64 {
	if !r.stacked || a != r.along || len(r.shown) == 0 {
		return 0
	}
	return r.lines.start(r.first / r.perLine)
}

// show brings the rows in line with the offset, and reports whether that has changed any size.
func (r *rows) show() (changed bool) {
	if r.items == nil {
		return false
	}
	count := r.items.len()
	if !r.stacked || count == 0 {
		return r.showRange(0, count)
	}
	x := &r.list.axes[r.along]
	firstLine, endLine := 0, 1
	if r.lines.usual > 0 {
		firstLine, endLine = max(r.lines.at(x.offset)-1, 0), r.lines.at(x.offset+x.view)+2
	}
	if r.list.growsWithRows(r.along) {
		endLine *= 2
	}
	had := len(r.shown)
	refilled := r.showRange(firstLine*r.perLine, min(endLine*r.perLine, count))
	if len(r.shown) == 0 || !r.list.measured() {
		return false
	}
	side := r.along.other()
	return r.measure() || refilled && (had == 0 || x.view != r.along.size(r.list.clip) ||
		r.list.axes[side].content != side.size(r.list.panel))
}

// showRange makes the rows those of the items from first up to end, and reports whether it had anything to do.
// Rows that leave one end come back at the other, so that the rest stay as they are.
func (r *rows) showRange(first, end int) (changed bool) {
	panel, items := r.list.panel, r.items
	if first >= r.first+len(r.shown) || end <= r.first {
		r.first = first
		for i := range r.shown {
			r.recycle(&r.shown[i])
		}
	}
	leaving := len(r.spare)
	before := clamp(first-r.first, 0, len(r.shown))
	r.spare = append(r.spare, r.shown[:before]...)
	r.shown, r.first = slices.Delete(r.shown, 0, before), r.first+before
	kept := clamp(end-r.first, 0, len(r.shown))
	r.spare = append(r.spare, r.shown[kept:]...)
	r.shown = slices.Delete(r.shown, kept, len(r.shown))
	for i := leaving; i < len(r.spare); i++ {
		r.recycle(&r.spare[i])
		changed = true
	}
	for r.first > first || r.first+len(r.shown) < end {
		next, ok := r.take()
		if !ok {
			break
		}
		if r.first > first {
			r.shown, r.first = slices.Insert(r.shown, 0, next), r.first-1
			panel.InsertChild(0, next.node)
		} else {
			r.shown = append(r.shown, next)
			panel.AddChild(next.node)
		}
	}
	for _, unused := range r.spare[min(leaving, len(r.spare)):] {
		unused.node.Remove()
	}
	for i := 0; i < len(r.shown) && r.items == items && r.first+i < items.len(); i++ { // Fill may change the items
		if row := &r.shown[i]; !row.filled {
			row.filled, row.size, changed = true, 0, true
			n := row.node
			items.fill(n, r.first+i)
			r.list.filled(n, r.first+i)
		}
	}
	return changed
}

// recycle readies a row for another item, which must not inherit the focus.
func (r *rows) recycle(row *row) {
	row.filled = false
	if focused := row.node.UI().Focused(); focused != nil && row.node.Contains(focused) {
		r.list.node.Focus()
	}
}

func (r *rows) take() (row, bool) {
	if last := len(r.spare) - 1; last >= 0 {
		taken := r.spare[last]
		r.spare = slices.Delete(r.spare, last, last+1)
		return taken, true
	}
	ui := r.list.node.UI()
	if len(r.shown) == 0 {
		r.element, r.project = r.chooseElement(), ui.Project()
	}
	n, err := ui.Build(r.element)
	if err != nil {
		ui.Report(fmt.Errorf("a list cannot build its rows: %w", err))
		return row{}, false
	}
	r.items.setUp(n)
	return row{node: n}, true
}

// measure notes the sizes of the lines that are shown, and reports whether any was not as expected.
func (r *rows) measure() (changed bool) {
	uniform, restyled := true, r.unsized
	for i := range r.shown {
		row := &r.shown[i]
		size := max(r.along.size(row.node)+r.gap, 1)
		restyled = restyled || row.size != 0 && differ(row.size, size)
		row.size = size
		uniform = uniform && !differ(size, r.shown[0].size)
		if side := r.along.other(); r.wraps && differ(side.size(row.node), side.size(r.shown[0].node)) {
			r.ragged = true
			return true
		}
	}
	if r.unsized || restyled && uniform {
		changed = differ(r.lines.usual, r.shown[0].size) || len(r.lines.extras) > 0
		r.lines.reset(r.lines.count, r.shown[0].size)
		r.unsized = false
	}
	x := &r.list.axes[r.along]
	top := r.lines.at(x.offset)
	topBefore := r.lines.start(top)
	for i := 0; i < len(r.shown); i += r.perLine {
		size := 0.0
		for _, row := range r.shown[i:min(i+r.perLine, len(r.shown))] {
			size = max(size, row.size)
		}
		if line := (r.first + i) / r.perLine; line < r.lines.count && differ(size, r.lines.size(line)) {
			r.lines.set(line, size)
			changed = true
		}
	}
	x.wanted += r.lines.start(top) - topBefore // what is in view stays put
	return changed
}

func differ(a, b float64) bool { return math.Abs(a-b) > sizeNoise }
