package main

import (
	"cmp"
	"flag"
	"fmt"

	"hearsay/assets"
	"hearsay/core/author/lesson"
	"hearsay/render/scene"
)

func init() {
	commands["lesson"] = command{operands: "FILE", summary: "Check a lesson's claims on several seeds.", define: defineLesson}
}

func defineLesson(flags *flag.FlagSet) action {
	const mostSeeds = 100
	seeds := flags.Int("seeds", 5, "how many seeds to try, from the scenario's own")
	return func(c call) error {
		if *seeds < 1 || *seeds > mostSeeds {
			return usagef("--seeds is %d, expected 1 to %d", *seeds, mostSeeds)
		}
		read, err := readLesson(c.operands[0])
		if err != nil {
			return err
		}
		return verifyLesson(c, read, *seeds)
	}
}

// readLesson reads a file, or the shipped lesson of that name.
func readLesson(path string) (*lesson.Lesson, error) {
	file, err := readFile(path)
	if shipped, absent := assets.Files.ReadFile("lessons/" + path + ".json"); err != nil && absent == nil {
		file, err = shipped, nil
	}
	if err != nil {
		return nil, err
	}
	read, err := lesson.Read(file, scene.PanelIDs)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return read, nil
}

func verifyLesson(c call, read *lesson.Lesson, seeds int) error {
	claims, untrue := 0, 0
	for i, part := range read.Parts {
		say(c.stdout, "Part %d: %s", i+1, cmp.Or(part.Question, "A challenge"))
		findings, err := part.Verify(seeds)
		if err != nil {
			return err
		}
		for _, finding := range findings {
			say(c.stdout, "  %-5t %s", finding.True, finding)
			if claims++; !finding.True {
				untrue++
			}
		}
	}
	if untrue > 0 {
		return fmt.Errorf("%d of %d claims are false on some seed", untrue, claims)
	}
	say(c.stdout, "Claims checked: %d. All are true on each of %d seeds.", claims, seeds)
	return nil
}
