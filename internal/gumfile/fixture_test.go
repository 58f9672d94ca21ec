package gumfile_test

import (
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/chicle-ui/chicle/internal/gumfile"
	"github.com/chicle-ui/chicle/internal/problem"
	"github.com/chicle-ui/chicle/internal/schema"
)

// One component, in each form that Gum has saved.
const (
	buttonAsAttributes = `<?xml version="1.0" encoding="utf-8"?>
<ComponentSave xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <Name>Ui/Button</Name>
  <BaseType>Container</BaseType>
  <State>
    <Name>Default</Name>
    <Variable Type="float" Name="Width" SetsValue="true">
      <Value xsi:type="xsd:float">1.5E+02</Value>
    </Variable>
    <Variable Type="string" Name="Label.Text" ExposedAsName="Caption" SetsValue="true">
      <Value xsi:type="xsd:string"> Fish &amp; chips </Value>
    </Variable>
    <Variable Type="float?" Name="Charge" IsCustomVariable="true" SetsValue="false" />
    <VariableList xsi:type="VariableListSaveOfString">
      <Name>Label.VariableReferences</Name>
      <Value>
        <string>// from the theme</string>
        <string>Red = Components/Styles.Red</string>
        <string />
      </Value>
    </VariableList>
    <VariableList><Name>Label.AnimationFrames</Name><Value><string>a.png</string></Value></VariableList>
    <VariableList><Name>Edge.Points</Name><Value><Vector2><X>0</X><Y>0</Y></Vector2><Vector2><X>2.5</X><Y>-1</Y></Vector2></Value></VariableList>
  </State>
  <State><Name>Spare</Name></State>
  <Category>
    <Name>Look</Name>
    <State>
      <Name>Off</Name>
      <Variable Type="bool" Name="Visible" SetsValue="true"><Value xsi:type="xsd:boolean">false</Value></Variable>
      <Variable Type="DimensionUnitType" Name="Width Units" SetsValue="true"><Value xsi:type="xsd:int">2</Value></Variable>
    </State>
  </Category>
  <Instance Name="Label" BaseType="Text" DefinedByBase="true" />
  <Instance Name="Edge" BaseType="Ui\Edge" />
  <Behaviors><ElementBehaviorReference><BehaviorName>Click</BehaviorName></ElementBehaviorReference></Behaviors>
</ComponentSave>`

	buttonAsChildren = "\ufeff<!-- by hand --><ComponentSave State='new'>\r\n" + `<?tool a="b > c?>
  <Notes><BaseType>Text</BaseType><Instance Name="Ghost"/></Notes><Instances><Instance Name="Ghost"/></Instances>
  <BaseType>Container</BaseType>
  <State>
    <Variable><Type>float</Type><Name>Width</Name><Value xsi:type='xsd:float' > 150 </Value><Old><Value>9</Value></Old></Variable>
    <Variable><Value xsi:type="xsd:string"> Fish <![CDATA[&]]><!-- and --> chip&#x73; </Value>
      <Type>string</Type><Name>Label.Text</Name><ExposedAsName>Caption</ExposedAsName></Variable>
    <Variable><Type>float?</Type><Name>Charge</Name><IsCustomVariable>true</IsCustomVariable>
      <SetsValue>false</SetsValue><Value xsi:nil="true"/></Variable>
    <VariableList><Value><string> Red = Components/Styles.Red </string></Value><Name>Label.VariableReferences</Name></VariableList>
    <VariableList><Name>Edge.Points</Name><Value><Vector2/><Vector2 X="2.5" Y="-1"/></Value></VariableList>
    <Name>Default</Name>
  </State>
  <State Name = "Spare"/>
  <Category><Name>Look</Name><State><Name>Off</Name>
    <Variable><Type>bool</Type><Name>Visible</Name><Value>false</Value></Variable>
    <Variable><Type>DimensionUnitType</Type><Name>Width Units</Name><Value>2</Value></Variable>
  </State></Category>
  <Instance><Name>Label</Name><BaseType>Text</BaseType><DefinedByBase>true</DefinedByBase></Instance >
  <Instance><Name>Edge</Name><BaseType>Ui/Edge</BaseType></Instance>
  <Behaviors><ElementBehaviorReference><BehaviorName>Click</BehaviorName></ElementBehaviorReference></Behaviors>
</ComponentSave><!-- end -->`

	buttonAsJSON = `{"Notes": {"BaseType": "Text", "Tags": [null, [true]]}, "Name": "Ui/Button", "BaseType": "Container",
"States": [{"Name": "Default", "Variables": [
  {"Name": "Width", "Type": "float", "SetsValue": true, "ValueAsString": null, "ValueAsFloat": 1.5E+2, "ValueAsInt": null},
  {"Name": "Label.Text", "Type": "string", "ExposedAsName": "Caption", "ValueAsString": " Fish \u0026 chips "},
  {"Name": "Charge", "Type": "float?", "IsCustomVariable": true, "SetsValue": false}],
  "VariableLists": [
    {"Name": "Label.VariableReferences", "StringValues": ["", "Red = Components\/Styles.Red"], "Vector2Values": null},
    {"Name": "Edge.Points", "Vector2Values": [{"X": 0, "Y": 0}, {"X": 2.5, "Y": -1}]}]},
  {"Name": "Spare"}],
"Categories": [{"Name": "Look", "States": [{"Name": "Off", "Variables": [
  {"Name": "Visible", "Type": "bool", "ValueAsBool": false},
  {"Name": "Width Units", "Type": "DimensionUnitType", "ValueAsInt": 2.0}]}]}],
"Instances": [{"Name": "Label", "BaseType": "Text", "DefinedByBase": true}, {"Name": "Edge", "BaseType": "Ui\\Edge"}],
"Behaviors": [{"ProjectName": null, "BehaviorName": "Click"}]}`
)

const (
	behaviorAsXML = `<BehaviorSave><Name>Click</Name>
<RequiredVariables><Variable Name="Caption" Type="string"/></RequiredVariables>
<FormsProperty Type="bool" Name="IsEnabled"><Value xsi:type="xsd:boolean">true</Value></FormsProperty>
<ToolOnlyVariableReference>Visible = IsEnabled</ToolOnlyVariableReference>
<Category><Name>Look</Name><State><Name>Off</Name></State></Category>
<RequiredInstances><InstanceSave><Name>Thumb</Name><Behaviors><BehaviorReference><Name>Drag</Name></BehaviorReference></Behaviors></InstanceSave></RequiredInstances>
<RequiredAnimations><string>Pop</string></RequiredAnimations>
<DefaultImplementation>Ui\Button</DefaultImplementation></BehaviorSave>`

	behaviorAsJSON = `{"Name": "Click", "RequiredVariables": {"Variables": [{"Name": "Caption", "Type": "string"}]},
"FormsProperties": [{"Type": "bool", "Name": "IsEnabled", "ValueAsBool": true}], "ToolOnlyVariableReferences": ["Visible = IsEnabled"],
"Categories": [{"Name": "Look", "States": [{"Name": "Off"}]}], "RequiredInstances": [{"Name": "Thumb", "Behaviors": [{"Name": "Drag"}]}],
"RequiredAnimations": ["Pop"], "DefaultImplementation": "Ui/Button"}`

	animationsAsXML = `<ElementAnimationsSave><Animations><AnimationSave><Loops>true</Loops><Name>Pop</Name><States>
<AnimatedStateSave><StateName>Look/Off</StateName><Time>0.5</Time><InterpolationType>Bounce</InterpolationType><Easing>InOut</Easing></AnimatedStateSave>
<AnimatedStateSave><StateName>Spare</StateName><Time>1</Time></AnimatedStateSave></States>
<Animations><AnimationReferenceSave><Name>Edge.Glow</Name><Time>2</Time></AnimationReferenceSave></Animations>
<Events><NamedEventSave><Name>Done</Name><Time>3</Time></NamedEventSave></Events></AnimationSave></Animations></ElementAnimationsSave>`

	animationsAsJSON = `{"ElementName": "", "Animations": [{"Name": "Pop", "Loops": true,
"States": [{"StateName": "Look/Off", "Time": 0.5, "InterpolationType": 1, "Easing": 2}, {"StateName": "Spare", "Time": 1}],
"Animations": [{"Name": "Edge.Glow", "Time": 2}], "Events": [{"Name": "Done", "Time": 3}]}]}`

	projectAsXML = `<GumProjectSave><Version>4</Version><DefaultCanvasWidth>320</DefaultCanvasWidth>
<Preview><DefaultCanvasHeight>1</DefaultCanvasHeight></Preview><TextureFilter>Linear</TextureFilter>
<LocalizationFile>Text\A.csv</LocalizationFile><LocalizationFiles><string>Text\A.csv</string><string>B.csv</string></LocalizationFiles>
<CurrentLanguageIndex>2</CurrentLanguageIndex>
<ComponentReference Name="Ui\Button"/><ComponentReference><Name>Ui/Button</Name></ComponentReference>
<BehaviorReference Name="Click" SourcePath="..\Shared\Click.behx"/></GumProjectSave>`

	projectAsJSON = `{"Version": 4, "DefaultCanvasWidth": 320, "TextureFilter": "Linear", "LocalizationFiles": ["Text/A.csv", "B.csv"],
"CurrentLanguageIndex": 2, "ComponentReferences": [{"Name": "Ui/Button", "ElementType": 1, "Link": null}],
"BehaviorReferences": [{"Name": "Click", "SourcePath": null}]}`
)

const buttonName, buttonFile = "Components/Ui/Button", "Components/Ui/Button.gucx"

// A folder is a file system in which each save has a later time than the last.
type folder struct {
	fstest.MapFS
	saves int64
}

func newFolder(contents map[string]string) *folder {
	f := &folder{MapFS: fstest.MapFS{}}
	for name, text := range contents {
		f.save(name, text)
	}
	return f
}

func (f *folder) save(name, text string) {
	f.saves++
	f.MapFS[name] = &fstest.MapFile{Data: []byte(text), ModTime: time.Unix(f.saves, 0)}
}

func xmlProject() map[string]string {
	return map[string]string{
		"ui/Game.gumx":                           projectAsXML,
		"ui/" + buttonFile:                       buttonAsAttributes,
		"ui/Components/Ui/ButtonAnimations.ganx": animationsAsXML,
		"Shared/Click.behx":                      behaviorAsXML,
	}
}

func load(t testing.TB, f *folder, file string) *gumfile.Project {
	t.Helper()
	p, fault := gumfile.Load(f, file)
	if fault != nil {
		t.Fatal(fault)
	}
	return p
}

// component parses text as the file of a component, in the form that the file's name gives.
func component(t testing.TB, file, text string) (*gumfile.Element, *problem.Problem) {
	t.Helper()
	project := `<GumProjectSave><ComponentReference Name="C" Link="` + file + `"/></GumProjectSave>`
	return load(t, newFolder(map[string]string{"P.gumx": project, file: text}), "P.gumx").Element("Components/C")
}

// diff compares parsed data, apart from where it came from.
func diff[T any](want, got T) string {
	return cmp.Diff(want, got, cmpopts.IgnoreTypes(gumfile.Pos(0), &gumfile.File{}),
		cmpopts.IgnoreUnexported(gumfile.Row{}), cmpopts.EquateComparable(schema.Value{}))
}
