package blueprint

import "strings"

// A Route leads from an element to itself or to an instance at any depth. An element has one Route for each place,
// so routes compare by address.
type Route struct {
	Parent  *Route // nil for the element itself
	Index   int32  // among the instances of Parent's element
	Element *Element

	children []*Route
}

// Child returns the route to one of the instances at r.
func (r *Route) Child(index int32) *Route {
	if r.children == nil {
		r.children = make([]*Route, len(r.Element.Instances))
	}
	if r.children[index] == nil {
		r.children[index] = &Route{Parent: r, Index: index, Element: r.Element.Instances[index].Element}
	}
	return r.children[index]
}

// Join continues r along a route that starts at r's element.
func (r *Route) Join(inner *Route) *Route {
	if inner.Parent == nil {
		return r
	}
	return r.Join(inner.Parent).Child(inner.Index)
}

// Find continues r along instance names that dots part, or returns nil.
func (r *Route) Find(path string) *Route {
	for path != "" {
		var name string
		name, path, _ = strings.Cut(path, ".")
		index, ok := r.Element.instanceIndex[name]
		if !ok {
			return nil
		}
		r = r.Child(index)
	}
	return r
}

// Name returns the instance names along the route, parted by dots.
func (r *Route) Name() string {
	if r.Parent == nil {
		return ""
	}
	return JoinNames(r.Parent.Name(), r.Parent.Element.Instances[r.Index].Name)
}

// JoinNames puts a dot between a path, which may be empty, and a name.
func JoinNames(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}

// below returns the same place as seen from an ancestor's element.
func (r *Route) below(ancestor *Route) *Route {
	if r == ancestor {
		return r.Element.Self
	}
	return r.Parent.below(ancestor).Child(r.Index)
}
