package main

import (
	"flag"
	"fmt"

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
		file, err := readFile(c.operands[0])
		if err != nil {
			return err
		}
		read, err := lesson.Read(file, scene.PanelIDs)
		if err != nil {
			return fmt.Errorf("%s: %w", c.operands[0], err)
		}
		return verifyLesson(c, read, *seeds)
	}
}

func verifyLesson(c call, read *lesson.Lesson, seeds int) error {
	claims, untrue := 0, 0
	for i, part := range read.Parts {
		say(c.stdout, "Part %d: %s", i+1, part.Question)
		findings, err := part.Verify(seeds)
		if err != nil {
			return err
		}
		for _, finding := range findings {
			say(c.stdout, "  %-5t %s", finding.True, finding.Text)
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
