package learner

import (
	"slices"

	"hearsay/core/base/vec"
	"hearsay/core/model/links"
	"hearsay/core/model/problem"
)

// Step is the update from step K. The vectors of all nodes lie end to end.
type Step struct {
	K, Dim    int
	Now, Next []float64 // f(k) and f(k+1)
	*links.Links
	Innovation links.Innovation // a(k)·g
	Sensors    problem.Sensors
}

// Adapt sets dst to m + a(k)·g. dst may be m, but not s.Now.
func (s *Step) Adapt(dst, m []float64) { s.Keep(dst, m, &s.Innovation) }

// Innovations sets dst to g.
func (s *Step) Innovations(dst []float64) {
	gain := s.Innovation.Gain
	clear(dst)
	s.Innovation.Gain = 1
	s.Adapt(dst, dst)
	s.Innovation.Gain = gain
}

// Hears reports whether a node's sensor is on.
func (s *Step) Hears(node int) bool { return s.Innovation.Silent == nil || !s.Innovation.Silent[node] }

// Mean sets every node's vector of m to the mean of them all.
func (s *Step) Mean(m []float64) {
	mean := m[:s.Dim]
	for other := range slices.Chunk(m[s.Dim:], s.Dim) {
		vec.AddScaled(mean, 1, other)
	}
	vec.Scale(mean, float64(s.Dim)/float64(len(m)), mean)
	s.Share(m)
}

// Share copies the first node's vector of m to all the others.
func (s *Step) Share(m []float64) {
	for done := s.Dim; done < len(m); done *= 2 {
		copy(m[done:], m[:done])
	}
}

// Upload counts the observations of this step as sent to a centre.
func (s *Step) Upload() {
	for node := range len(s.Now) / s.Dim {
		if s.Hears(node) {
			s.Sent.Add(1, links.Whole(s.Sensors.Numbers(node)))
		}
	}
}

// The parts of rules.
const (
	adaptInPlace = "f_i ← f_i"
	adaptApart   = "ψ_i ← f_i"
	pullWords    = "Its neighbours pull it their way."
)

// pullOf writes pull(m).
func pullOf(m string) string { return "b ( k ) ∑_j a_ij ( " + m + "_j − " + m + "_i )" }
