package gumfile_test

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"github.com/chicle-ui/chicle/internal/gumfile"
)

func TestReloadTellsWhatChangedAndWhatBroke(t *testing.T) {
	const animations, behavior, deleted = "Components/Ui/ButtonAnimations.ganx", "../Shared/Click.behx", "deleted"
	withScreen := strings.Replace(projectAsXML, "<Version>", `<ScreenReference Name="New"/><Version>`, 1)
	for _, c := range []struct {
		file, before, after string
		changed, broken     string
	}{
		{buttonFile, buttonAsAttributes, buttonAsAttributes, "", ""},
		{buttonFile, buttonAsAttributes, buttonAsChildren, buttonFile, ""},
		{buttonFile, buttonAsAttributes, "", buttonFile, buttonFile},
		{buttonFile, buttonAsAttributes, deleted, buttonFile, buttonFile},
		{buttonFile, "<Comp", "<Compon", buttonFile, ""},
		{buttonFile, deleted, buttonAsAttributes, buttonFile, ""},
		{buttonFile + ".orig", deleted, "<<<<<<< HEAD", "", ""},
		{animations, animationsAsXML, deleted, animations, ""},
		{animations, deleted, animationsAsXML, animations, ""},
		{animations, animationsAsXML, "<Elem", animations, animations},
		{behavior, behaviorAsXML, "<Behav", behavior, behavior},
		{"Game.gumx", projectAsXML, "<GumProj", "Game.gumx", "Game.gumx"},
		{"Game.gumx", projectAsXML, withScreen, "Game.gumx Screens/New.gusx", "Screens/New.gusx"},
	} {
		f, path := newFolder(xmlProject()), strings.TrimPrefix("ui/"+c.file, "ui/../")
		put := func(text string) {
			if f.save(path, text); text == deleted {
				delete(f.MapFS, path)
			}
		}
		put(c.before)
		p := load(t, f, "ui/Game.gumx")
		put(c.after)
		next, changed, broken := p.Reload(nil, "")
		var brokenFiles []string
		for _, fault := range broken {
			brokenFiles = append(brokenFiles, fault.File)
		}
		if strings.Join(changed, " ") != c.changed || strings.Join(brokenFiles, " ") != c.broken {
			t.Errorf("%s from %.20q to %.20q: changed %q, broken %q", c.file, c.before, c.after, changed, brokenFiles)
		}
		if kept := contentsOf(p).Element == contentsOf(next).Element; c.file != buttonFile && !kept {
			t.Errorf("a change to %s made another file be parsed again", c.file)
		}
	}
}

func TestReloadEqualsAFreshLoad(t *testing.T) {
	versions := map[string][]string{
		"ui/Game.gumx": {
			projectAsXML, "<GumProjectSave/>", strings.Replace(projectAsXML, ">4<", ">0<", 1),
			strings.Replace(projectAsXML, "SourcePath", `DefaultImplementationOverride="Mine" SourcePath`, 1),
			strings.Replace(projectAsXML, `Name="Ui\Button"`, `Name="Ui\Button" Link="Linked.gucx"`, 1),
		},
		"ui/" + buttonFile:                       {buttonAsAttributes, "<ComponentSave/>", "<Comp", ""},
		"ui/Linked.gucx":                         {"<ComponentSave><BaseType>Text</BaseType></ComponentSave>", ""},
		"ui/Components/Ui/ButtonAnimations.ganx": {animationsAsXML, "<ElementAnimationsSave/>", ""},
		"Shared/Click.behx":                      {behaviorAsXML, "<Behav", ""},
	}
	names := slices.Sorted(maps.Keys(versions))
	rapid.Check(t, func(rt *rapid.T) {
		f := newFolder(xmlProject())
		p := load(t, f, "ui/Game.gumx")
		for range 5 {
			name := rapid.SampledFrom(names).Draw(rt, "file")
			if f.save(name, rapid.SampledFrom(versions[name]).Draw(rt, "text")); len(f.MapFS[name].Data) == 0 {
				delete(f.MapFS, name)
			}
			p, _, _ = p.Reload(nil, "")
			if d := diff(contentsOf(load(t, f, "ui/Game.gumx")), contentsOf(p)); d != "" {
				rt.Fatal(d)
			}
		}
	})
}

func TestReloadMovesFromAPackageToItsSource(t *testing.T) {
	p := load(t, newFolder(map[string]string{"Game.gumpkg": packed(t, xmlProject())}), "Game.gumpkg")
	source := newFolder(xmlProject())
	source.save("Shared/Click.behx", "<BehaviorSave/>")
	next, changed, broken := p.Reload(source, "ui/Game.gumx")
	if !slices.Equal(changed, []string{"../Shared/Click.behx"}) || broken != nil || contentsOf(next).Element != contentsOf(p).Element {
		t.Errorf("changed %q, broken %v", changed, broken)
	}
	if again, _, _ := next.Reload(source, "ui/Game.gumx"); again != next {
		t.Error("a reload with nothing to do made a new project")
	}
}

func TestReloadFollowsAPackage(t *testing.T) {
	saved := xmlProject()
	f := newFolder(map[string]string{"Game.gumpkg": packed(t, saved)})
	p := load(t, f, "Game.gumpkg")
	if next, _, _ := p.Reload(nil, ""); next != p {
		t.Error("an unchanged package made a new project")
	}
	f.save("Game.gumpkg", "GUMP\x01")
	if next, _, broken := p.Reload(nil, ""); next != p || len(broken) != 1 {
		t.Errorf("a half-written package gave %v", broken)
	}
	saved["ui/"+buttonFile] = "<ComponentSave><BaseType>Text</BaseType></ComponentSave>"
	f.save("Game.gumpkg", packed(t, saved))
	if next, changed, _ := p.Reload(nil, ""); !slices.Equal(changed, []string{buttonFile}) || contentsOf(next).Element.BaseType != "Text" {
		t.Errorf("changed %q", changed)
	}
}

// A meter counts the calls on a file system.
type meter struct {
	fsys         fstest.MapFS
	opens, stats atomic.Int32
}

func (m *meter) Open(name string) (fs.File, error) {
	m.opens.Add(1)
	return m.fsys.Open(name)
}

func (m *meter) Stat(name string) (fs.FileInfo, error) {
	m.stats.Add(1)
	return m.fsys.Stat(name)
}

func TestAnIdleReloadTakesOneStatForEachFileAndFolder(t *testing.T) {
	m := &meter{fsys: ring(10).MapFS}
	m.fsys["Components"] = &fstest.MapFile{Mode: fs.ModeDir, ModTime: time.Unix(1, 0)}
	p, _ := gumfile.Load(m, "P.gumx")
	m.opens.Store(0)
	m.stats.Store(0)
	p.Reload(nil, "")
	if opens, stats := m.opens.Load(), int(m.stats.Load()); opens != 0 || stats != len(m.fsys) {
		t.Errorf("%d opens and %d stats, want 0 and %d", opens, stats, len(m.fsys))
	}
}
