package svg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/render/shape"
)

// Animation is scenes of one size, shown in turn.
type Animation struct {
	Stills  []Still // at least one; the first starts at 0
	Density float32 // units of the scenes to a CSS pixel
	// Seconds is the length of the loop. It is timed with SMIL, which plays in an <img> and under any
	// Content-Security-Policy, and stands on its last still for those who prefer reduced motion.
	// With 0, it is left to a page to show each still from its data-from.
	Seconds float64
}

// Still is a step of a run, which shows from a time until the next one's.
type Still struct {
	Scene *shape.Scene
	Step  int
	From  float64 // in seconds
}

const reducedMotion = `<style>@media (prefers-reduced-motion:reduce){#moving{display:none}#resting{display:inline}}</style>`

// Paint returns the animation as SVG. A program that does not play it shows the last still.
func (a Animation) Paint() string {
	var d document
	last := len(a.Stills) - 1
	end := a.Stills[last].Scene
	width, height := number(end.Width), number(end.Height)
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %s %s" role="img" fill="none" stroke-linejoin="round" font-family="%s">`+"\n",
		number(end.Width/a.Density), number(end.Height/a.Density), width, height, fonts)
	d.printf("<title>%s</title>\n", escape(end.Title))
	d.printf(`<rect width="%s" height="%s"%s/>`+"\n", width, height, paint("fill", end.Background))

	var images sheets
	discs := stamps{ids: map[[2]uint32]int{}}
	marks := make([][]string, len(a.Stills))
	for i, still := range a.Stills {
		marks[i] = marksOf(still.Scene, &images, &discs)
	}
	definitions, bodies := shared(marks)
	d.printf("<defs>%s%s%s</defs>\n<g id=\"moving\">\n", images.definitions(), discs.defined.String(), definitions)
	for i, still := range a.Stills {
		start, body := fmt.Sprintf(`<g data-step="%d" data-from="%.2f"`, still.Step, still.From), bodies[i]
		if i < last {
			start += ` display="none"`
		} else {
			body = `<g id="last">` + body + "</g>"
		}
		d.printf("%s>%s%s</g>\n", start, a.timing(i), body)
	}
	d.WriteString("</g>\n")
	if a.Seconds > 0 {
		d.WriteString(`<use id="resting" href="#last" display="none"/>` + reducedMotion)
	}
	d.WriteString("</svg>\n")
	return d.String()
}

// timing shows the i-th still in its turn, and hides it otherwise.
func (a Animation) timing(i int) string {
	if a.Seconds == 0 {
		return ""
	}
	values, times := "inline", "0"
	if i > 0 {
		values, times = "none;inline", fmt.Sprintf("0;%.4f", a.Stills[i].From/a.Seconds)
	}
	if i+1 < len(a.Stills) {
		values, times = values+";none", fmt.Sprintf("%s;%.4f", times, a.Stills[i+1].From/a.Seconds)
	}
	return fmt.Sprintf(`<animate attributeName="display" calcMode="discrete" dur="%gs" repeatCount="indefinite" values="%s" keyTimes="%s"/>`, a.Seconds, values, times)
}

// marksOf paints each shape and label of a scene by itself.
func marksOf(s *shape.Scene, images *sheets, discs *stamps) (marks []string) {
	for i := range s.Shapes {
		switch mark := &s.Shapes[i]; mark.Kind {
		case shape.Image:
			marks = append(marks, images.add(mark))
		case shape.Discs:
			marks = append(marks, discs.add(mark))
		default:
			var d document
			d.shape(mark)
			marks = append(marks, strings.ReplaceAll(strings.TrimSpace(d.String()), " -", "-"))
		}
	}
	for _, l := range s.Labels {
		var d document
		d.label(l)
		marks = append(marks, strings.TrimSpace(d.String()))
	}
	return marks
}

// stamps defines each colour and size of disc once. Samples would otherwise fill most of the file.
type stamps struct {
	ids     map[[2]uint32]int
	defined document
}

// add returns the mark that shows some discs.
func (s *stamps) add(discs *shape.Shape) string {
	key := [2]uint32{uint32(discs.Color), uint32(tenths(discs.Radius))}
	if _, known := s.ids[key]; !known {
		s.ids[key] = len(s.ids)
		s.defined.printf("\n"+`<circle id="d%x" r="%s"%s/>`, s.ids[key], number(discs.Radius), paint("fill", discs.Color))
	}
	var mark document
	for _, p := range discs.Points {
		mark.printf(`<use href="#d%x" x="%s" y="%s"/>`, s.ids[key], number(p.X), number(p.Y))
	}
	return mark.String()
}

// shared states once what several stills have in common, such as axes, and keeps the order of painting.
// Neighbouring marks that belong to the very same stills share one definition.
func shared(stills [][]string) (definitions string, bodies []string) {
	owners := map[string][]int{}
	for i, marks := range stills {
		for _, mark := range marks {
			owners[mark] = append(owners[mark], i)
		}
	}
	var defined document
	ids := map[string]string{}
	for _, marks := range stills {
		var body document
		for len(marks) > 0 {
			own := owners[marks[0]]
			length := slices.IndexFunc(marks, func(mark string) bool { return !slices.Equal(owners[mark], own) })
			length = cmp.Or(max(0, length), len(marks))
			run := strings.Join(marks[:length], "")
			marks = marks[length:]
			if len(own) == 1 {
				body.WriteString(run)
				continue
			}
			if ids[run] == "" {
				ids[run] = "m" + strconv.Itoa(len(ids))
				defined.printf("\n"+`<g id="%s">%s</g>`, ids[run], run)
			}
			body.printf(`<use href="#%s"/>`, ids[run])
		}
		bodies = append(bodies, body.String())
	}
	return defined.String(), bodies
}
