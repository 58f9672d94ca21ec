package controls

import (
	"slices"
	"strings"

	"github.com/chicle-ui/chicle"
)

// A textHighlight covers a stretch of text with a box's SelectionInstance, and with copies of it where one rectangle
// does not do.
type textHighlight struct {
	original *chicle.Node
	copies   []*chicle.Node
	stops    stops // of the handlers that keep the copies like the original
	rects    []chicle.Rect
}

// bind drops the copies, since the original may be of another type now.
func (h *textHighlight) bind(original *chicle.Node) {
	h.stops.run()
	for _, c := range h.copies {
		c.Remove()
	}
	*h = textHighlight{original: original}
}

func (h *textHighlight) hide() { h.showFirst(0) }

func (h *textHighlight) showFirst(count int) {
	showPart(h.original, count > 0)
	for i, c := range h.copies {
		if i+1 >= count {
			c.Remove()
		}
	}
}

func (h *textHighlight) cover(label *chicle.Node, start, end int, withY bool) {
	h.rects = h.rects[:0]
	if h.original != nil && h.original.Parent() != nil && start < end {
		h.measure(label, start, end)
	}
	for i, r := range h.rects {
		n := h.piece(i)
		placeOnText(n, label, r, withY)
		n.Derive("WidthUnits", chicle.SizeAbsolute)
		n.Derive("Width", r.Width)
		if withY {
			n.Derive("HeightUnits", chicle.SizeAbsolute)
			n.Derive("Height", r.Height)
		}
	}
	h.showFirst(len(h.rects))
}

// measure covers the lines between the first and the last with one rectangle, so a long selection costs no more.
func (h *textHighlight) measure(label *chicle.Node, start, end int) {
	layout := label.TextLayout()
	first, last := layout.LineAt(start), layout.LineAt(end)
	if first == last {
		h.rects = layout.AppendSelection(h.rects, start, end)
		return
	}
	_, firstEnd := layout.LineRange(first)
	lastStart, _ := layout.LineRange(last)
	above, below := layout.Caret(start), layout.Caret(end)
	if h.rects = layout.AppendSelection(h.rects, start, firstEnd); len(h.rects) == 0 {
		above.Width = textMargin // for the line break
		h.rects = append(h.rects, above)
	}
	if top := above.Y + above.Height; last > first+1 {
		h.rects = append(h.rects, chicle.Rect{Y: top, Width: label.Box().Width, Height: below.Y - top})
	}
	h.rects = layout.AppendSelection(h.rects, lastStart, end)
}

// piece returns the node for a rectangle, among the original's siblings.
func (h *textHighlight) piece(index int) *chicle.Node {
	if index == 0 {
		return h.original
	}
	if index > len(h.copies) {
		c, err := h.original.UI().Build(h.original.Element())
		if err != nil {
			return h.original
		}
		h.copies = append(h.copies, c)
		h.mirror(h.original, c, true)
	}
	c := h.copies[index-1]
	if parent := h.original.Parent(); c.Parent() != parent {
		parent.InsertChild(h.original.Index()+1, c)
	}
	return c
}

// mirror keeps a copy's look, and that of its instances, like the original's.
func (h *textHighlight) mirror(original, c *chicle.Node, isTop bool) {
	placing := []string{"Parent", "Visible", "X", "Y", "Width", "Height"}
	for _, name := range original.Variables() {
		// What a state sets is copied by itself.
		if strings.HasSuffix(name, "State") || isTop && slices.Contains(placing, name) {
			continue
		}
		from := original.Variable(name)
		c.Derive(name, from.Get())
		h.stops.add(from.OnChange(func(v chicle.Value) { c.Derive(name, v) }))
	}
	for _, instance := range original.Instances() {
		if twin, ok := c.Lookup(instance.Name()); ok {
			h.mirror(instance, twin, false)
		}
	}
}
