package gumfile

import "github.com/chicle-ui/chicle/internal/problem"

func (d *decoder) animations(file *File) (*Animations, *problem.Problem) {
	all := &Animations{File: file}
	fault := d.decode(file, "ElementAnimationsSave", func(field string) bool {
		if field != "Animations" {
			return field == "ElementName"
		}
		for range d.items("AnimationSave") {
			all.List = append(all.List, d.animation())
		}
		return true
	})
	if fault != nil {
		return nil, fault
	}
	return all, nil
}

func (d *decoder) animation() *Animation {
	a := &Animation{At: d.at}
	for field := range d.fields {
		switch field {
		case "Name":
			a.Name = d.text()
		case "Loops":
			a.Loops = d.flag(field)
		case "States":
			for range d.items("AnimatedStateSave") {
				a.Keys = append(a.Keys, d.key())
			}
		case "Animations":
			a.Nested = d.cues("AnimationReferenceSave")
		case "Events":
			a.Events = d.cues("NamedEventSave")
		}
	}
	return a
}

func (d *decoder) key() Key {
	k := Key{Interpolation: Linear, Easing: EaseOut, At: d.at}
	for field := range d.fields {
		switch field {
		case "StateName":
			k.At = d.at
			k.State = d.text()
		case "Time":
			k.Time = d.finite(field)
		case "InterpolationType":
			k.Interpolation = Interpolation(d.choice(field, "Back", "Bounce", "Circular", "Cubic", "Elastic",
				"Exponential", "Instant", "Linear", "Quadratic", "Quartic", "Quintic", "Sinusoidal"))
		case "Easing":
			k.Easing = Easing(d.choice(field, "In", "Out", "InOut"))
		}
	}
	return k
}

func (d *decoder) cues(tag string) (cues []Cue) {
	for range d.items(tag) {
		cue := Cue{At: d.at}
		for field := range d.fields {
			switch field {
			case "Name":
				cue.At = d.at
				cue.Name = d.text()
			case "Time":
				cue.Time = d.finite(field)
			}
		}
		cues = append(cues, cue)
	}
	return cues
}
