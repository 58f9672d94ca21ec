package analysis

import (
	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/scene"
)

// Why explains a variable of a node, or each channel of a colour. Unlike [chicle.Node.Explain], it lists the
// readers in every element of the project, and not only in those in use.
func Why(n *chicle.Node, path string) (explanations []*chicle.Explanation, err error) {
	useAll(n.UI())
	for _, channel := range channelsOf((*scene.Node)(n).Part().Element(), path) {
		e, err := n.Explain(channel)
		if err != nil {
			return nil, err
		}
		explanations = append(explanations, e)
	}
	return explanations, nil
}
