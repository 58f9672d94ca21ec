// Package assets finds, decodes and caches the images, fonts, sprite chains and translations of one UI.
package assets

import (
	"slices"
	"sync"

	"github.com/chicle-ui/chicle/internal/assets/bmfont"
	"github.com/chicle-ui/chicle/internal/assets/chain"
	"github.com/chicle-ui/chicle/internal/files"
	"github.com/chicle-ui/chicle/internal/limits"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/text"
)

// A Store reads each asset when it is first asked for, and reports each fault once.
// It belongs to the UI's goroutine, except for Prepare and Files.
type Store struct {
	report   func(*problem.Problem)
	reported map[problem.Problem]bool
	decoders map[string]Decoder

	images    shelf[Image]
	chains    shelf[chain.List]
	bitmaps   shelf[bmfont.Font]
	typefaces shelf[text.Typeface]
	fonts     fonts
	languages languages

	mutex    sync.Mutex // guards the rest, and each source's stamp and revision
	dir      *files.Dir
	sources  []*source
	prepared int // counts the calls of Prepare
}

// NewStore returns a store of the assets in dir.
func NewStore(dir *files.Dir, report func(*problem.Problem)) *Store {
	s := &Store{dir: dir, report: report, reported: map[problem.Problem]bool{}}
	s.images.decode, s.images.limit = s.decodeImage, limits.ImageBytes
	s.chains.decode = fromText(chain.Parse)
	s.bitmaps.decode = fromText(bmfont.Parse)
	s.typefaces.decode = decodeTypeface
	return s
}

// Report passes a problem on, unless it has passed on the same one before.
func (s *Store) Report(p *problem.Problem) {
	if !s.reported[*p] {
		s.reported[*p] = true
		s.report(p)
	}
}

// Files returns the sorted names of the files that the store has read or looked for. Any goroutine may call it.
func (s *Store) Files() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	names := make([]string, len(s.sources))
	for i, source := range s.sources {
		names[i] = source.name
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (s *Store) currentDir() *files.Dir {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.dir
}

func (s *Store) watch(source *source) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.sources = append(s.sources, source)
}
