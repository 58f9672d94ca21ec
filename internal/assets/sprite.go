package assets

import (
	"path"
	"strings"

	"github.com/chicle-ui/chicle/drawlist"
	"github.com/chicle-ui/chicle/internal/assets/chain"
	"github.com/chicle-ui/chicle/internal/problem"
)

// Chain returns a file's chain of that name, or with no name its first. It returns nil if the file has none.
func (s *Store) Chain(file, name string) *chain.Chain {
	list := s.chains.need(s, file)
	if list == nil || len(list.Chains) == 0 {
		return nil
	}
	if named := list.Named(name); named != nil {
		return named
	}
	if name != "" {
		file = s.chains.find(s, file).name
		names := make([]string, len(list.Chains))
		for i := range list.Chains {
			names[i] = list.Chains[i].Name
		}
		failure := problem.New(problem.UnknownName, problem.Place{File: file}, "%s has no chain named %q", file, name)
		s.Report(problem.Suggest(failure, name, names))
	}
	return &list.Chains[0]
}

// sliceEndings end the names of the files of a nine-slice that has one for each part, row by row.
func sliceEndings() [9]string {
	return [9]string{"_topLeft", "_topCenter", "_topRight", "_left", "_center", "_right", "_bottomLeft", "_bottomCenter", "_bottomRight"}
}

// sliceFiles returns the nine files that a name like Frame_topLeft.png stands for, or nil for any other name.
func sliceFiles(name string) (names []string) {
	extension := path.Ext(name)
	stem := name[:len(name)-len(extension)]
	cut := strings.LastIndexByte(stem, '_')
	if cut < 0 {
		return nil
	}
	for _, ending := range sliceEndings() {
		if strings.EqualFold(stem[cut:], ending) {
			for _, ending := range sliceEndings() {
				names = append(names, stem[:cut]+ending+extension)
			}
		}
	}
	return names
}

// Slices returns the parts of a nine-slice that has a file for each, row by row, with nil for those that are
// missing. It returns nil unless the name is of that kind and one of the other parts exists.
func (s *Store) Slices(name string) *[9]*drawlist.Texture {
	names := sliceFiles(name)
	if names == nil {
		return nil
	}
	parts, found := new([9]*drawlist.Texture), 0
	for i, name := range names {
		if part := s.images.find(s, name).value; part != nil {
			parts[i] = part.Texture
			found++
		}
	}
	if found < 2 {
		return nil
	}
	return parts
}
