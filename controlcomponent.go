package chicle

import (
	"path"
	"slices"
	"strings"
)

// ComponentFor returns the component to build where a control needs one with a behavior, such as a list's row. That
// is the one named after the behavior in the folder of the element near, else the behavior's default
// implementation, else the first that has the behavior.
func (p *Project) ComponentFor(behavior, near string) (element string, ok bool) {
	has := func(name string) bool {
		e, _ := p.files.Element(name)
		return e != nil && slices.Contains(e.Behaviors, behavior)
	}
	if sibling := path.Join(path.Dir(near), strings.TrimSuffix(behavior, "Behavior")); has(sibling) {
		return sibling, true
	}
	if b, _ := p.files.Behavior(behavior); b != nil {
		if name := p.files.Resolve(b.DefaultImplementation); name != "" {
			return name, true
		}
	}
	for _, name := range p.files.Names() {
		if strings.HasPrefix(name, "Components/") && has(name) {
			return name, true
		}
	}
	return "", false
}
