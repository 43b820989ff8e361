package main

import (
	"cmp"
	"flag"
	"fmt"

	"hearsay/assets"
	"hearsay/core/author/lesson"
	"hearsay/core/base/refusal"
	"hearsay/render/scene"
)

func defineLesson(flags *flag.FlagSet) action {
	const mostSeeds = 100
	seeds := flags.Int("seeds", 5, "how many seeds to try, from the scenario's own")
	return func(c call) {
		if *seeds < 1 || *seeds > mostSeeds {
			misuse("--seeds is %d, expected 1 to %d", *seeds, mostSeeds)
		}
		verifyLesson(c, readLesson(c.operands[0]), *seeds)
	}
}

// readLesson reads a file, or the shipped lesson of that name.
func readLesson(path string) *lesson.Lesson {
	file, err := readFile(path)
	if shipped, absent := assets.Files.ReadFile("lessons/" + path + ".json"); err != nil && absent == nil {
		file, err = shipped, nil
	}
	refusal.Check(err)
	read, err := lesson.Read(file, scene.PanelIDs)
	checkFile(path, err)
	return read
}

func verifyLesson(c call, read *lesson.Lesson, seeds int) {
	claims, untrue := 0, 0
	for i, part := range read.Parts {
		say(c.stdout, "Part %d: %s", i+1, cmp.Or(part.Question, "A challenge"))
		for _, finding := range refusal.Must(part.Verify(seeds)) {
			say(c.stdout, "  %-5t %s", finding.True, finding)
			if claims++; !finding.True {
				untrue++
			}
		}
	}
	if untrue > 0 {
		refusal.Raise(fmt.Errorf("%d of %d claims are false on some seed", untrue, claims))
	}
	say(c.stdout, "Claims checked: %d. All are true on each of %d seeds.", claims, seeds)
}
