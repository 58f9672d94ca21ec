package play

import (
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	mostRounds = 10_000_000
	warmUp     = 50 * time.Millisecond
	// shortestSample is how long a timed stretch should be for the clock's own cost not to count.
	shortestSample = 5 * time.Microsecond
)

// stepPattern matches up to a semicolon that is outside a JSON string.
var stepPattern = regexp.MustCompile(`(?:"(?:\\.|[^"\\])*"|[^;"])+`)

// A round is the steps of one measurement.
type round struct {
	player  *player
	steps   []timedStep
	untimed time.Duration
}

type timedStep struct {
	line       string
	act        action
	generation int
}

func (p *player) measure(arguments string) (action, error) {
	word, rest := cut(arguments)
	count, err := strconv.Atoi(word)
	r := &round{player: p}
	for _, line := range stepPattern.FindAllString(rest, -1) {
		if name, _ := cut(strings.TrimSpace(line)); name == "measure" {
			return nil, errSyntax
		}
		r.steps = append(r.steps, timedStep{line: strings.TrimSpace(line), generation: -1})
	}
	if err != nil || count < 1 || count > mostRounds || len(r.steps) == 0 {
		return nil, errSyntax
	}
	return func() error { return r.measure(count) }, nil
}

func (r *round) measure(count int) error {
	runtime.GC() // what earlier steps left is not this measurement's garbage
	perSample := 1
	for start := time.Now(); count > 1 && time.Since(start) < warmUp; {
		took, err := r.run(perSample)
		if err != nil {
			return err
		}
		if took < shortestSample && 2*perSample <= count {
			perSample *= 2
		}
	}
	samples := make([]float64, count/perSample)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range samples {
		took, err := r.run(perSample)
		if err != nil {
			return err
		}
		samples[i] = float64(took) / float64(perSample)
	}
	runtime.ReadMemStats(&after)
	slices.Sort(samples)
	bytes := (after.TotalAlloc - before.TotalAlloc) / uint64(len(samples)*perSample)
	r.player.answer = map[string]float64{"ns": samples[len(samples)/2], "bytes": float64(bytes)}
	return nil
}

// run plays some rounds, and returns their time less that of resolving paths and values.
func (r *round) run(rounds int) (time.Duration, error) {
	r.untimed = 0
	start := time.Now()
	for range rounds {
		for i := range r.steps {
			s := &r.steps[i]
			if s.generation != r.player.generation {
				if err := r.prepare(s); err != nil {
					return 0, err
				}
			}
			if err := r.player.perform(s.act); err != nil {
				return 0, err
			}
		}
	}
	return time.Since(start) - r.untimed, nil
}

func (r *round) prepare(s *timedStep) (err error) {
	start := time.Now()
	s.act, err = r.player.prepare(s.line)
	s.generation = r.player.generation
	r.untimed += time.Since(start)
	return err
}
