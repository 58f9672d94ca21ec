package gumfile

// A Behavior says what an element must have to serve as a control, and which properties that gives it.
type Behavior struct {
	Name                  string // as the project lists it
	File                  *File
	Properties            []Variable // of the control, with their defaults
	Variables             []Variable // required
	Instances             []RequiredInstance
	Categories            []*Category // required
	Animations            []string    // required
	DefaultImplementation string      // a component; the project's choice, if it made one
	ToolRows              []Row       // rows that only the editor runs
}

// A RequiredInstance is an instance that a behavior asks for. An empty BaseType allows any.
type RequiredInstance struct {
	Instance
	Behaviors []string
}
