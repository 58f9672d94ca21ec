package gen

import (
	"cmp"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

func isIdentifier(name string) bool { return token.IsIdentifier(name) && name != "_" }

// words joins the runs of letters, digits and underscores in a name, each with a capital.
func words(name string) string {
	var joined strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		joined.WriteString(string(letters))
	}
	return joined.String()
}

// exported is words, behind an X if that is what it takes to export them.
func exported(name string) string {
	if name = words(name); token.IsExported(name) {
		return name
	}
	return "X" + name
}

// A scope hands out the identifiers of a package or of a type, once it knows all that are wanted.
type scope struct {
	taken  map[string]bool
	claims []claim
}

func newScope(reserved ...string) *scope {
	s := &scope{taken: map[string]bool{}}
	for _, identifier := range reserved {
		s.taken[identifier] = true
	}
	return s
}

// A rank says which of two claims gets an identifier that both want. The lower does.
type rank int

const (
	rankFirst   rank = iota // screens and instances
	rankSecond              // components
	rankDerived             // all else
)

type claim struct {
	rank     rank
	name     string // in the project
	want     string
	fallback string // is tried next, and then with numbers
	into     *string
}

// want asks for an identifier, which settle stores. If that is taken, the suffix is added.
func (s *scope) want(into *string, r rank, name, identifier, suffix string) {
	s.claims = append(s.claims, claim{r, name, identifier, identifier + suffix, into})
}

// settle gives out the identifiers. Those that are not in dispute come first, and a name that is valid Go as it stands
// beats one that is not. The order in the editor plays no part, so moving an instance never changes what code means.
func (s *scope) settle() {
	altered := func(c claim) int {
		if c.name == words(c.name) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(s.claims, func(a, b claim) int {
		if order := cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.want, b.want)); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(altered(a), altered(b)), cmp.Compare(a.name, b.name))
	})
	take := func(c claim, identifier string) bool {
		if s.taken[identifier] {
			return false
		}
		*c.into, s.taken[identifier] = identifier, true
		return true
	}
	numbers := map[string]int{}
	for _, c := range slices.DeleteFunc(s.claims, func(c claim) bool { return take(c, c.want) }) {
		for identifier := c.fallback; !take(c, identifier); {
			numbers[c.fallback]++
			identifier = c.fallback + "_" + strconv.Itoa(numbers[c.fallback]+1)
		}
	}
	s.claims = nil
}

// vetted are the names of methods whose signatures go vet prescribes.
func vetted() []string {
	return strings.Fields("As Is Unwrap GobDecode GobEncode MarshalJSON MarshalXML UnmarshalJSON UnmarshalXML " +
		"ReadByte ReadRune UnreadByte UnreadRune WriteByte")
}
