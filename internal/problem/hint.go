package problem

import (
	"fmt"
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestName bounds the cost of a suggestion, which grows with the product of two lengths.
const longestName = 200

// Suggest adds a hint that names the candidate nearest to a misspelt name, if one is near, and returns p.
func (p *Problem) Suggest(name string, candidates iter.Seq[string]) *Problem {
	if len(name) > longestName {
		return p
	}
	name = strings.ToLower(name)
	best, bestDistance := "", max(2, len(name)/2)+1
	for candidate := range candidates {
		if len(candidate) > longestName {
			continue
		}
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(name, lower)
		if strings.HasSuffix(lower, "/"+name) {
			distance = 1
		}
		if distance < bestDistance || distance == bestDistance && best != "" && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	if best != "" {
		p.Hint = fmt.Sprintf("did you mean %q?", best)
	}
	return p
}
