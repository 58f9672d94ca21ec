package waylight

import "strings"

type sea struct {
	name   string
	damage float32 // that a storm does
}

func (s sea) String() string { return s.name }

func seas() []sea { return []sea{{"Calm", 10}, {"Choppy", 25}, {"Wild", 45}} }

func captains() []string {
	return strings.Fields("Wren Marlow Isolde Tern Oriel Bram Nerissa Quill")
}

// ports returns 2,100 names, no two alike. A list builds only the rows in view, so the number costs nothing.
func ports() (names []string) {
	// These two lengths have no common factor, so stepping through both at once meets every pair.
	firsts := strings.Fields("Amber Gull Copper Misty Heron Lantern Pearl Salt Otter Thistle Whale " +
		"Driftwood Kelp Ember Foxglove Granite Juniper Mackerel Raven Silver Willow")
	lasts := strings.Fields("Bay Point Quay Sound Haven Reach Cove Landing Strand Inlet")
	for _, quarter := range []string{"", "North ", "South ", "East ", "West ", "Old ", "New ", "Little ", "Great ", "Far "} {
		for i := range len(firsts) * len(lasts) {
			names = append(names, quarter+firsts[i%len(firsts)]+" "+lasts[i%len(lasts)])
		}
	}
	return names
}
