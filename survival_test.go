package chicle_test

import (
	"testing"

	"github.com/chicle-ui/chicle"
)

func TestARetypedNodeKeepsWhatTheGameGaveIt(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	a, child := screen.Find("A"), g.buildNamed("Components/Row", "Mine")
	a.SetX(5)
	a.SetTag("tag")
	a.AddChild(child)
	g.files.Screen("Main").Instance("A", "Sprite")
	g.save()
	wantEqual(t, "the same node", screen.Find("A") == a, true)
	wantEqual(t, "its state", []any{a.Standard(), a.X(), a.Tag()}, []any{"Sprite", float32(5), "tag"})
	wantEqual(t, "children", childNames(a), []string{"Mine"})
}

func TestADeletedNodeReturnsAfterAnUndo(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	c := screen.Find("C")
	c.Find("Label").SetText("kept")
	g.files.Screen("Main").DropInstance("C")
	g.save()
	wantEqual(t, "exists, attached", []bool{c.Exists(), c.Attached()}, []bool{false, false})
	c.SetX(3)
	g.files.Screen("Main").Instance("C", "Row")
	g.save()
	wantEqual(t, "the same node", screen.Find("C") == c, true)
	g.want("C.Label.Text", "kept", "C.X", 3)
	g.wantProblems()
}

func TestWhatFindPromisedArrivesWithASave(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	score, health := screen.Find("Score"), screen.Variable("Health")
	score.SetText("12")
	g.wantProblems("Score", "Health")
	g.files.Screen("Main").Instance("Score", "Text").Var("Health", "float", 1.0)
	g.save()
	health.SetFloat(0.5)
	wantEqual(t, "shown", score.Shown(), true)
	g.want("Score.Text", "12", "Health", 0.5)
}

func TestTheGamesNodesKeepTheirPlaces(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	list, mine := screen.Find("List"), g.buildNamed("Components/Row", "D")
	screen.AddChild(mine)
	screen.Find("B").TakeOver()
	g.files.Screen("Main").Instance("D", "Text").Set("D.X", 9.0).Instance("B", "Sprite").Set("B.X", 4.0)
	g.files.Component("Row").Set("Height", 30.0)
	g.save()
	wantEqual(t, "the screen's children", childNames(screen), []string{"List", "D"})
	wantEqual(t, "elements", []string{mine.Element(), list.Child(1).Element()}, []string{"Components/Row", "Components/Row"})
	g.want("D.X", 9, "D.Height", 30, "B.X", 4)
}

func TestAReloadListsItsFilesAndHiddenEdits(t *testing.T) {
	g, screen := shown(t, stacked(), "Screens/Main")
	screen.Find("A").SetHeight(10)
	var results []chicle.Reload
	g.OnReload(func(r chicle.Reload) { results = append(results, r) })
	g.files.Component("Row").Set("Height", 30.0)
	g.save()
	g.want("A.Height", 10, "B.Height", 30)
	wantEqual(t, "files", results[0].Files, []string{"Components/Row.gucx"})
	hidden := results[0].Hidden[0]
	wantEqual(t, "the hidden edit", []string{hidden.Node.Path(), hidden.Variable, hidden.Authored.String(), hidden.Kept.String()},
		[]string{"A", "Height", "30", "10"})
}

func TestABrokenFileHoldsBackEveryChange(t *testing.T) {
	g, _ := shown(t, stacked(), "Screens/Main")
	g.files.Screen("Main").Set("A.X", 8.0)
	row := g.files.Save()["Components/Row.gucx"]
	whole := string(row.Data)
	g.files.Write("Components/Row.gucx", whole[:len(whole)/2])
	for range 2 {
		wantEqual(t, "applied", g.Reload().Applied, false)
	}
	g.want("A.X", 0)
	g.wantProblems("Components/Row.gucx: malformed-file")
	g.files.Write("Components/Row.gucx", whole)
	wantEqual(t, "applied", g.Reload().Applied, true)
	g.want("A.X", 8)
}
