package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"hearsay/core/base/random"
	"hearsay/core/model/network"
	"hearsay/core/model/scenario"
	"hearsay/core/run/learn"
)

const stationCount, dayCount = 30, 12

// weather is a front that crosses 30 stations, as a long table with the latest day first, as a wide
// table, and as a list of the stations.
func weather() (long, wide, list string) {
	stream := random.NewKey(1, "weather").At(0)
	var places [stationCount][2]float64
	long, wide, list = "station,date,lon,lat,height,temp\n", "date", "name,lon,lat\n"
	for i := range places {
		places[i] = [2]float64{math.Round(1000*stream.Uniform()) / 200, 50 + math.Round(1000*stream.Uniform())/200}
		wide += fmt.Sprintf(",s%d", i)
		list += fmt.Sprintf("s%d,%v,%v\n", i, places[i][0], places[i][1])
	}
	for day := dayCount - 1; day >= 0; day-- {
		date := time.Date(2024, 3, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		wide += "\n" + date
		for i, p := range places {
			temp := 10 + float64(day) + 4*math.Sin(p[0]/2-float64(day)/2) + (p[1]-50)/2
			long += fmt.Sprintf("s%d,%s,%v,%v,%d,%.2f\n", i, date, p[0], p[1], 7*i, temp)
			wide += fmt.Sprintf(",%.2f", temp)
		}
	}
	return long, wide, list
}

func TestAReplayTracksHeldOutStations(t *testing.T) {
	long, _, _ := weather()
	d, err := selected(long, nil)
	if err != nil {
		t.Fatal(err)
	}
	text, _, err := d.Scenario("")
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Read(text)
	if err != nil || len(s.Warnings) > 0 {
		t.Fatal(err, s)
	}
	if s.Graph.Nodes != 24 || len(d.replay.heldOut) != 6 || len(network.Components(24, s.Graph.Edges)) != 1 || s.Graph.Names[0] != d.replay.nodes[0].name {
		t.Errorf("got the graph %+v", s.Graph)
	}
	// Over the record the readings spread by about 4, and at one time by about 2.
	run := learn.New(s, learn.Options{})
	for day := dayCount / 2; day <= dayCount; day++ {
		if err := run.AdvanceTo(s.Steps * day / dayCount); err != nil || slices.Max(run.Result().Errors.HeldOut) > 0.7 {
			t.Errorf("day %d: held-out errors %.2f, %v", day, run.Result().Errors.HeldOut, err)
		}
	}
}

func TestEveryFormGivesOneReplay(t *testing.T) {
	long, wide, list := weather()
	want, _ := selected(long, nil)
	header, days, _ := strings.Cut(wide, "\n")
	lon, lat := "lon", "lat"
	for _, line := range strings.Fields(list)[1:] {
		cells := strings.Split(line, ",")
		lon, lat = lon+","+cells[1], lat+","+cells[2]
	}
	var unplaced string
	for line := range strings.Lines(long) {
		unplaced += strings.Join(slices.Delete(strings.Split(line, ","), 2, 5), ",")
	}
	for name, files := range map[string][2]string{
		"wide, with a list":         {wide, list},
		"long, with a list":         {unplaced, list},
		"wide, with rows of places": {strings.Join([]string{header, lat, lon, days}, "\n")},
	} {
		table, err := Read([]byte(files[0]))
		if err == nil && files[1] != "" {
			err = table.Locate([]byte(files[1]))
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		choice, sure := table.Guess()
		if got, err := table.Select(choice); err != nil || !sure || fmt.Sprint(got.replay) != fmt.Sprint(want.replay) {
			t.Errorf("%s: got %v, sure %v, %v", name, got.replay, sure, err)
		}
	}
}

func TestStationsThatReadApartShareTimes(t *testing.T) {
	file := "t,x,y,value\n"
	for i := range 40 {
		file += fmt.Sprintf("%d,%d,%d,%d\n", 15*i, i%4, i%4%2, i)
	}
	d, err := selected(file, func(c *Choice) { c.HoldOut = 0 })
	if err != nil || len(d.replay.times) != 10 || d.replay.nodes[3].readings[9] != 39 {
		t.Errorf("got %v, %v", d.replay, err)
	}
}

func TestAStationHasOnePlace(t *testing.T) {
	_, err := selected("id,t,x,y,value\na,1,0,0,5\nb,1,1,1,6\na,2,0,1,7\n", func(c *Choice) { c.Assign = ByStation })
	if err == nil || !strings.Contains(err.Error(), `line 4: the station "a" is not where line 2 has it`) {
		t.Errorf("got %v", err)
	}
}

func TestClustersAreJoinedByTheirShortestLink(t *testing.T) {
	var points [][2]float64
	for i := range 16 {
		points = append(points, [2]float64{float64(i + 100*(i/8)), 0})
	}
	across := slices.DeleteFunc(linkByDistance(points), func(e network.Edge) bool { return e.I/8 == e.J/8 })
	if len(across) != 1 || across[0].I != 7 || across[0].J != 8 {
		t.Errorf("got %v", across)
	}
}
