package chicle_test

import (
	"fmt"
	"testing"

	"github.com/chicle-ui/chicle"
	"github.com/chicle-ui/chicle/internal/projecttest"
)

// stacked has a screen with three rows in a stack, each 10 high.
func stacked() *projecttest.Project {
	files := projecttest.New()
	files.Component("Row").Set("Height", 10.0).Instance("Label", "Text")
	screen := files.Screen("Main").Instance("List", "Container").Set("List.ChildrenLayout", chicle.LayoutTopToBottomStack)
	for _, name := range []string{"A", "B", "C"} {
		screen.Instance(name, "Row").Set(name+".Parent", "List")
	}
	return files
}

func (g *game) buildNamed(element, name string) *chicle.Node {
	n := g.build(element)
	n.SetName(name)
	return n
}

func TestChildrenAreAddedMovedAndRemoved(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	list, added := screen.Find("List"), g.buildNamed("Components/Row", "New")
	list.InsertChild(1, added)
	list.AddChild(screen.Find("A"))
	screen.Find("C").Remove()
	wantEqual(t, "children", childNames(list), []string{"New", "B", "A"})
	wantEqual(t, "A's top", screen.Find("A").Box().Y, 20)
	wantEqual(t, "path", added.Find("Label").Path(), "List.New.Label")
	wantEqual(t, "C is attached", screen.Find("C").Attached(), false)
	g.wantProblems()
}

func TestANodeCannotHoldItselfOrAnotherUIsNode(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	screen.Find("A").AddChild(screen.Find("List"))
	screen.AddChild(nil)
	screen.AddChild(start(t, stacked()).build("Components/Row"))
	wantError(t, screen.Set("List.Parent", "A"), "List")
	g.wantProblems("List", "nil", "UI")
	wantEqual(t, "children", childNames(screen), []string{"List"})
}

func TestFindReportsTheNearestNameAndIsHarmless(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	missing := screen.Find("A.Lable")
	missing.SetText("nobody sees this")
	missing.Find("Deeper").SetVisible(false)
	g.wantProblems(`Lable "Label"`)
	_, found := screen.Lookup("A.Lable")
	wantEqual(t, "found, exists, shown", []bool{found, missing.Exists(), missing.Shown()}, []bool{false, false, false})
}

func TestShowReplacesTheScreenAndKeepsWhatWasAdded(t *testing.T) {
	g, first := shown(t, stacked(), "Screens/Main")
	hud, err := g.Add("Components/Row")
	must(t, err)
	g.PopupRoot().AddChild(g.build("Components/Row"))
	var attached []bool
	first.Find("A").OnAttach(func(is bool) { attached = append(attached, is) })

	_, err = g.Show("Screens/Mian")
	wantError(t, err, `"Screens/Main"`)
	wantEqual(t, "the screen stays after an error", first.Attached(), true)

	second, err := g.Show("Screens/Main")
	must(t, err)
	wantEqual(t, "order", []int{second.Index(), hud.Index(), g.Root().ChildCount(), g.PopupRoot().ChildCount()}, []int{0, 1, 2, 0})
	wantEqual(t, "what A heard", attached, []bool{false})
}

func TestANodeCanLieUnderAnInstanceThatItGaveAway(t *testing.T) {
	g := start(t, stacked())
	outer := g.build("Screens/Main")
	a := outer.Find("A")
	g.Root().AddChild(a)
	a.AddChild(outer)
	outer.SetName("Label") // the name of one of A's instances
	wantEqual(t, "A's children", childNames(a), []string{"Label", "Label"})
	wantEqual(t, "path", outer.Path(), "A.Label")
}

// A large tree is put together piece by piece, and a reload links it all at once.
func TestParentsAreTheSameInALargeScreenAsAfterAReload(t *testing.T) {
	files := projecttest.New()
	files.Component("Card").Instance("Back", "Container").Instance("Slot", "Container").Set("Slot.Parent", "Back")
	screen := files.Screen("Main")
	for i := range 300 {
		card := fmt.Sprint("Card", i)
		screen.Instance(card, "Card")
		if i%3 == 0 {
			screen.Set(card+".Parent", fmt.Sprint("Card", 299-i, ".Slot"))
		}
	}
	screen.Set("Card1.Parent", "Card4.Slot").Set("Card4.Parent", "Card1.Slot")
	g, main := shown(t, files, "Screens/Main")
	g.wantProblems("loop Card1 Card4")
	wantEqual(t, "a card's parent", main.Find("Card0").Parent().Path(), "Card299.Slot")
	wantEqual(t, "a parent in the loop", main.Find("Card1").Parent() == main, true)
	wantEqual(t, "a parent that the loop ran through", main.Find("Card1.Slot").Parent().Path(), "Card1.Back")

	built := snapshot(main)
	files.Component("Card").Set("Back.Rotation", 0.0)
	g.save()
	wantEqual(t, "the screen after a reload", snapshot(main), built)
}

func TestALoopLeavesTheInsideOfAMovedInstanceAlone(t *testing.T) {
	files := projecttest.New()
	files.Component("Card").Instance("Back", "Container").Instance("Slot", "Container").Set("Slot.Parent", "Back")
	files.Screen("Main").Instance("Card", "Card")
	g, main := shown(t, files, "Screens/Main")
	g.PopupRoot().AddChild(main.Find("Card"))

	files.Component("Card").Set("Back.X", 5.0)
	files.Screen("Main").Set("Card.Parent", "Card.Slot")
	g.save()
	wantEqual(t, "the slot's parent", main.Find("Card.Slot").Parent().Name(), "Back")
}

func TestALoopIsFoundThroughARemovedInstanceWithALoopOfItsOwn(t *testing.T) {
	files := projecttest.New()
	files.Component("Card").Instance("Slot", "Container").Set("Slot.Parent", "Slot")
	files.Screen("Main").Instance("Card", "Card")
	g, main := shown(t, files, "Screens/Main")
	main.Find("Card.Slot").Remove()

	files.Screen("Main").Set("Card.Parent", "Card.Slot")
	g.save()
	wantEqual(t, "the screen's children", childNames(main), []string{"Card"})
}
