package scene

import (
	"fmt"

	"github.com/chicle-ui/chicle/internal/sheet"
)

// Poses returns what the animations and blends of a part's node last wrote, for a sheet.Tracer.
func Poses(p *sheet.Part) (writes []sheet.Write) {
	n := Of(p)
	if n.player == nil {
		return nil
	}
	add := func(memo *sheet.Memo, name string, pose []setting) {
		for _, s := range pose {
			writes = append(writes, memo.Posed(name, s.Target, s.Value))
		}
	}
	for _, t := range n.player.tracks {
		if clip, _ := n.clip(t.name); clip != nil {
			add(&t.memo, fmt.Sprintf("%s at %.4g s", t.name, t.time), clip.AppendPose(nil, t.time))
		}
	}
	for _, b := range n.player.blends {
		pose := b.transition.Append(nil, b.share)
		if b.share == 0 {
			pose = b.start
		}
		add(&b.memo, fmt.Sprintf("%.4g of the way from %s to %s", b.share, b.from, b.to), pose)
	}
	return writes
}
