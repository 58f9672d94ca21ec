package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

const (
	// Words are shaped once, at this size, and scaled to every other.
	shapingSize = 1024
	// A longer word, in bytes, is shaped in pieces.
	longestWord = 256
	// When the remembered words have this many clusters, all are forgotten.
	mostClusters = 200_000

	zeroWidthSpace = '\u200b'
)

// A cluster is the glyphs of the smallest piece of text that a line or a caret cannot divide. It is measured in ems.
type cluster struct {
	offset, length int // in bytes, within its word
	advance        float32
	breakBefore    bool
	glyphs         []shapedGlyph
}

type shapedGlyph struct {
	face *Typeface
	id   font.GID
	x, y float32 // from the cluster's left end on the baseline; y is up
}

type wordKey struct {
	text string
	face *Typeface
	rtl  bool
}

// A shaper shapes text a word at a time and remembers the words, so that a long text costs little more to wrap
// again than it does in a bitmap font.
type shaper struct {
	words     map[wordKey][]cluster
	clusters  int
	fallbacks []*Typeface
	goFaces   [4]*Typeface

	// Scratch.
	harfbuzz shaping.HarfbuzzShaper
	splitter shaping.Segmenter
	breaker  segmenter.Segmenter
	runes    []rune
	offsets  []int
	wanted   *Typeface
}

func (s *shaper) forget() { s.words, s.clusters = nil, 0 }

// eachCluster shapes text in an outline font. It yields the clusters in reading order, each with its offset in text
// and whether a line may break before it for a reason other than a space.
func (f *Font) eachCluster(text string, rtl bool, yield func(offset int, c *cluster, breakBefore bool) bool) {
	for start, seam := 0, false; start < len(text); {
		length, endsAtSeam := firstWord(text[start:])
		clusters := f.setter.shaper.word(wordKey{text[start : start+length], f.face, rtl})
		for i := range clusters {
			c := &clusters[i]
			if !yield(start+c.offset, c, c.breakBefore || i == 0 && seam) {
				return
			}
		}
		start, seam = start+length, endsAtSeam
	}
}

// firstWord returns the length of the first word with its space. Chinese and Japanese have no spaces, so their
// words end at a seam before each ideograph, where a line may also break.
func firstWord(text string) (length int, seam bool) {
	var previous rune
	for i, r := range text {
		switch {
		case r == ' ':
			return i + 1, false
		case isSeam(previous, r):
			return i, true
		case i >= longestWord:
			return i, false
		}
		previous = r
	}
	return len(text), false
}

func isSeam(before, after rune) bool {
	return isIdeograph(after) && (isIdeograph(before) || isKana(before) || strings.ContainsRune("、。，！？", before))
}

// printable turns control characters into spaces. The libraries would end the text at some of them.
func printable(r rune) rune {
	const paragraphSeparator = '\u2029'
	if unicode.IsControl(r) || r == paragraphSeparator {
		return ' '
	}
	return r
}

func isIdeograph(r rune) bool { return r >= 0x3400 && r <= 0x9fff || r >= 0x20000 && r <= 0x3ffff }
func isKana(r rune) bool      { return r >= 0x3041 && r <= 0x30ff }

// breaksFreely reports whether lines break beside r by Unicode's rules, and not only at spaces.
func breaksFreely(r rune) bool {
	return r == zeroWidthSpace || isIdeograph(r) || r >= 0x2e80 && r <= 0x312f || r >= 0xf900 && r <= 0xfaff || r >= 0xff01 && r <= 0xff9f
}

func (s *shaper) word(key wordKey) []cluster {
	if clusters, ok := s.words[key]; ok {
		return clusters
	}
	if s.words == nil || s.clusters > mostClusters {
		s.words, s.clusters = map[wordKey][]cluster{}, 0
	}
	clusters := s.shape(key)
	key.text = strings.Clone(key.text) // or it would keep a long text alive
	s.words[key] = clusters
	s.clusters += len(clusters) + 1
	return clusters
}

func (s *shaper) shape(key wordKey) (clusters []cluster) {
	defer func() {
		if recover() != nil { // tables that parse may still be corrupt; the word is left blank
			s.harfbuzz, clusters = shaping.HarfbuzzShaper{}, []cluster{{length: len(key.text)}}
		}
	}()
	s.runes, s.offsets, s.wanted = s.runes[:0], s.offsets[:0], key.face
	for offset, r := range key.text {
		s.runes, s.offsets = append(s.runes, printable(r)), append(s.offsets, offset)
	}
	input := shaping.Input{Text: s.runes, RunEnd: len(s.runes), Size: fixed.I(shapingSize)}
	if key.rtl {
		input.Direction = di.DirectionRTL
	}
	clusters = make([]cluster, 0, len(s.runes))
	for _, run := range s.splitter.Split(input, s) {
		if run.Script == language.Latin { // a caret must fit between an f and an i
			run.FontFeatures = []shaping.FontFeature{{Tag: opentype.MustNewTag("liga")}}
		}
		clusters = s.appendClusters(clusters, s.harfbuzz.ShapeNoExtents(run))
	}
	end := len(key.text)
	for i := len(clusters) - 1; i >= 0; i-- {
		c := &clusters[i]
		c.length, end = end-c.offset, c.offset
		if key.text[c.offset] == '\t' {
			c.advance *= spacesInTab
		}
	}
	if slices.ContainsFunc(s.runes, breaksFreely) {
		s.markBreaks(key.text, clusters)
	}
	return clusters
}

func (s *shaper) appendClusters(clusters []cluster, run shaping.Output) []cluster {
	ems := func(x fixed.Int26_6) float32 { return float32(x) / float32(fixed.I(shapingSize)) }
	face := s.typefaceOf(run.Face)
	first, glyphs := len(clusters), make([]shapedGlyph, len(run.Glyphs))
	for i, g := range run.Glyphs {
		if i == 0 || g.TextIndex() != run.Glyphs[i-1].TextIndex() {
			clusters = append(clusters, cluster{offset: s.offsets[g.TextIndex()], glyphs: glyphs[i:i]})
		}
		c := &clusters[len(clusters)-1]
		c.glyphs = append(c.glyphs, shapedGlyph{face, g.GlyphID, c.advance + ems(g.XOffset), ems(g.YOffset)})
		c.advance += ems(g.Advance)
	}
	if run.Direction == di.DirectionRTL {
		slices.Reverse(clusters[first:])
	}
	return clusters
}

func (s *shaper) markBreaks(word string, clusters []cluster) {
	s.breaker.Init(s.runes)
	for pieces := s.breaker.LineIterator(); pieces.Next(); {
		offset := s.offsets[pieces.Line().Offset]
		before, _ := utf8.DecodeLastRuneInString(word[:offset])
		after, _ := utf8.DecodeRuneInString(word[offset:])
		i := slices.IndexFunc(clusters, func(c cluster) bool { return c.offset == offset })
		if i > 0 && (breaksFreely(before) || breaksFreely(after)) {
			clusters[i].breakBefore = true
		}
	}
}

// ResolveFace picks the first typeface that has r, for [shaping.Segmenter].
func (s *shaper) ResolveFace(r rune) *font.Face {
	if s.wanted.has(r) {
		return s.wanted.face
	}
	for _, fallback := range s.fallbacks {
		if fallback.has(r) {
			return fallback.face
		}
	}
	if last := s.goTypeface(false, false); last.has(r) {
		return last.face
	}
	return s.wanted.face
}

func (s *shaper) typefaceOf(face *font.Face) *Typeface {
	if face == s.wanted.face {
		return s.wanted
	}
	if i := slices.IndexFunc(s.fallbacks, func(t *Typeface) bool { return t.face == face }); i >= 0 {
		return s.fallbacks[i]
	}
	return s.goTypeface(false, false)
}

func (t *Typeface) has(r rune) bool {
	_, ok := t.face.NominalGlyph(r)
	return ok
}
