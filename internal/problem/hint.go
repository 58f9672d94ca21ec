package problem

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longestName bounds the cost of a suggestion, which grows with the product of two lengths.
const longestName = 200

// Suggest gives p the [Hint] for a misspelt name, and returns p. It is no method, since package chicle exports Problem.
func Suggest(p *Problem, name string, candidates []string) *Problem {
	p.Hint = Hint(name, candidates)
	return p
}

// Hint names the candidate nearest to a misspelt name, or is "" if none is near.
func Hint(name string, candidates []string) string {
	if len(name) > longestName {
		return ""
	}
	name = strings.ToLower(name)
	best, bestDistance := "", max(2, len(name)/2)+1
	for _, candidate := range candidates {
		if len(candidate) > longestName {
			continue
		}
		lower := strings.ToLower(candidate)
		distance := distanceUpTo(bestDistance, name, lower)
		for rest, inFolder := lower, true; inFolder; { // people and files leave out an element's first folders
			if _, rest, inFolder = strings.Cut(rest, "/"); inFolder {
				distance = min(distance, 1+distanceUpTo(bestDistance-1, name, rest))
			}
		}
		if distance < bestDistance || distance == bestDistance && best != "" && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", best)
}

// distanceUpTo returns the edit distance, or anything above limit where the lengths alone show that it is.
func distanceUpTo(limit int, a, b string) int {
	if gap := utf8.RuneCountInString(a) - utf8.RuneCountInString(b); max(gap, -gap) > limit {
		return limit + 1
	}
	return levenshtein.ComputeDistance(a, b)
}
