package challenge

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hearsay/core/author/export"
	"hearsay/core/author/lesson"
	"hearsay/core/base/field"
)

// MaxLinks is the most hand-ins in one file, such as the answers to a form.
const MaxLinks = 1000

// Mark is what became of one hand-in.
type Mark struct {
	File string
	HandIn
	Seed     int64
	Chosen   string           // the values of the settings
	Findings []lesson.Finding // of the goal's claims
	Refusal  error            // why it was not judged
}

// Met reports whether the hand-in meets the whole goal.
func (m Mark) Met() bool { return m.Refusal == nil && lesson.AllTrue(m.Findings) }

// Marker marks hand-ins against the teacher's own copy of a lesson.
type Marker struct {
	lesson   *lesson.Lesson
	patience time.Duration // for one hand-in
	maxBytes int
}

// NewMarker refuses a lesson that has no challenge.
func NewMarker(l *lesson.Lesson, patience time.Duration) (*Marker, error) {
	m := &Marker{lesson: l, patience: patience}
	for _, part := range l.Parts {
		if part.Challenge != nil {
			m.maxBytes = max(m.maxBytes, 1<<20+2*len(part.Scenario))
		}
	}
	if m.maxBytes == 0 {
		return nil, fmt.Errorf("“%s” has no challenge to mark", l.Title)
	}
	return m, nil
}

var linkPattern = regexp.MustCompile(`#run=[\w.-]*[\w-]`)

// Mark gives a mark for a hand-in file, or for each link in any other text. There is always one at least.
func (m *Marker) Mark(name string, file []byte) (marks []Mark) {
	links, err := m.linksIn(file)
	if err != nil {
		return []Mark{{File: name, Refusal: err}}
	}
	add := func(h HandIn, err error) {
		mark := Mark{File: name, HandIn: h, Refusal: err}
		if err == nil {
			mark.Refusal = m.judge(&mark)
		}
		mark.Scenario = "" // a large class's would fill the memory
		marks = append(marks, mark)
	}
	if links == nil {
		add(Read(file))
	}
	for _, link := range links {
		add(FromLink(link))
	}
	return marks
}

// linksIn lists the distinct links in a file, or none if it is a hand-in itself.
func (m *Marker) linksIn(file []byte) (links []string, err error) {
	if err := m.checkSize(len(file)); err != nil || Is(file) {
		return nil, err
	}
	text, err := field.Text(file)
	if err != nil {
		return nil, fmt.Errorf("this is neither a hand-in file nor text with a link: %w", err)
	}
	for _, link := range linkPattern.FindAllString(text, -1) {
		if slices.Contains(links, link) { // a web page has it as both address and text
			continue
		}
		if links = append(links, link); len(links) > MaxLinks {
			return nil, fmt.Errorf("the file holds more than the limit of %d links", MaxLinks)
		}
	}
	if links == nil {
		return nil, errors.New("this is neither a hand-in file nor text with a link; Hand in, on the challenge's card, makes both")
	}
	return links, nil
}

func (m *Marker) checkSize(bytes int) error {
	if bytes > m.maxBytes {
		return fmt.Errorf("it is larger than the limit of %d kB for a hand-in to this lesson", m.maxBytes>>10)
	}
	return nil
}

func (m *Marker) judge(mark *Mark) (err error) {
	deadline := time.Now().Add(m.patience)
	if mark.Seed, err = Seed(mark.Student); err != nil {
		return err
	}
	if !mark.isFor(m.lesson) {
		return fmt.Errorf("it is for “%.80s”, and not for “%s”", mark.Title, m.lesson.Title)
	}
	if err := m.checkSize(len(mark.Scenario)); err != nil {
		return err
	}
	rules, err := Of(m.lesson, mark.Part)
	if err != nil {
		return err
	}
	attempt, err := rules.Admit(mark.Scenario, mark.Student)
	if err != nil {
		return err
	}
	mark.Chosen = rules.Chosen(attempt)
	mark.Findings, err = rules.Judge(attempt.Scenario, func() bool { return time.Now().Before(deadline) })
	if err == nil && mark.Findings == nil {
		return fmt.Errorf("the run takes longer than the limit of %v", m.patience)
	}
	return err
}

// Table is the marks as CSV, a row for each.
func Table(marks []Mark) []byte {
	type entry struct {
		seed int64
		part int
	}
	firsts := map[entry]string{} // the file in which each student first hands in a part
	var rows [][]string
	for _, m := range marks {
		mark, result, part, seed, note := "0", "missed", "", "", ""
		var found []string
		for _, finding := range m.Findings {
			found = append(found, map[bool]string{true: "Met: ", false: "Missed: "}[finding.True]+finding.String())
		}
		if m.Met() {
			mark, result = "1", "met"
		}
		if m.Refusal != nil {
			result, note = "refused", m.Refusal.Error()
		} else {
			part, seed = strconv.Itoa(m.Part), strconv.FormatInt(m.Seed, 10)
			if first, again := firsts[entry{m.Seed, m.Part}]; again {
				note = "the same name also hands in " + first
			} else {
				firsts[entry{m.Seed, m.Part}] = m.File
			}
		}
		student := fmt.Sprintf("%.*s", MaxName, m.Student)
		rows = append(rows, export.Texts(m.File, student, part, mark, result, note, strings.Join(found, ". "), m.Chosen, seed))
	}
	return export.Table([]string{"file", "student", "part", "mark", "result", "note", "found", "settings", "seed"}, rows)
}
