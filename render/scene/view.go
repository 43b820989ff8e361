package scene

// View is everything about a picture that is not the run. Its zero value gives a figure for a paper.
type View struct {
	Width     float64  `json:"width"`  // in CSS pixels; 0 picks a size that suits the panels
	Height    float64  `json:"height"` // 0 follows from the width
	Dark      bool     `json:"dark"`
	TextScale float64  `json:"textScale"` // 0 means 1
	Panels    []string `json:"panels"`    // IDs from Panels; none that the frame has means its usual ones

	Chosen  int         `json:"chosen"`  // the node in focus; if negative, panels that need one take node 0
	Pointer *[2]float64 `json:"pointer"` // lights what lies there and shows its exact values

	Zoom    *[2]float64 `json:"zoom"`    // the stretch of x that the estimates on a line show; nil means all
	Fiedler bool        `json:"fiedler"` // colour the nodes by the Fiedler vector

	Figure *Figure `json:"figure"` // nil on screen

	Clock         float64 `json:"clock"` // seconds of playback, which move the pulses along the links
	Playing       bool    `json:"-"`     // the steps run on by themselves
	ReducedMotion bool    `json:"reducedMotion"`
	Anatomy       float64 `json:"anatomy"` // in [0, 1], by quarters: sample, residual, innovation, consensus

	Sketch [][2]float64 `json:"sketch"` // a freehand f₀ in the making, as [x, value]
	Drag   *Drag        `json:"drag"`

	pointed *int // the node under Pointer, once a first layout has found it
}

// Drag is a gesture in the network panel that has not ended yet.
type Drag struct {
	Node int        `json:"node"`
	To   [2]float64 `json:"to"`   // in the unit square, y up
	Link bool       `json:"link"` // a new link is being drawn from Node, which stays put
}

// Hit is what lies at a point of the picture.
type Hit struct {
	Panel string  `json:"panel"` // its ID, or "" between panels
	Node  int     `json:"node"`  // or −1
	Link  *[2]int `json:"link"`
	// At is the point in the coordinates of its plot: the unit square for the network, [x, value]
	// on a line, [x, y] on a plane, [step, value] over time. It is nil outside every plot.
	At   *[2]float64 `json:"at"`
	Text string      `json:"text"` // exact values, in lines
}

// Panel is a part of the picture that can be shown or saved alone.
type Panel struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Geometry tells where things are in a picture, for gestures that outlast the pointer's stay in a plot.
type Geometry struct {
	Plots    []Plot       `json:"plots"`
	Nodes    [][2]float64 `json:"nodes"` // their centres in the network panel, if it is shown
	Zoomable *Zoomable    `json:"zoomable"`

	TitleEnds map[string][2]float64 `json:"-"` // by panel, where there is room for a button
}

// Zoomable is the plot that [View.Zoom] applies to.
type Zoomable struct {
	Plot  Plot       `json:"plot"`
	Whole [2]float64 `json:"whole"` // its x without zoom
	Least float64    `json:"least"` // the shortest stretch that it shows
}

// Plot is a rectangle of the picture and the values at its edges: left to right, bottom to top.
type Plot struct {
	Panel  string     `json:"panel"`
	Left   float64    `json:"left"`
	Top    float64    `json:"top"`
	Width  float64    `json:"width"`
	Height float64    `json:"height"`
	X      [2]float64 `json:"x"`
	Y      [2]float64 `json:"y"`
}
