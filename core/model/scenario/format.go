package scenario

import (
	"github.com/tidwall/pretty"

	"hearsay/core/base/key"
	"hearsay/core/model/gain"
	"hearsay/core/model/network"
	"hearsay/core/model/problem"
	"hearsay/core/model/problem/approximation"
	"hearsay/core/model/problem/linear"
	"hearsay/core/model/problem/operator"
	"hearsay/core/model/problem/regression"
	"hearsay/core/model/stream"
)

//go:generate go run hearsay/core/internal/writeschema ../../../assets/scenario.schema.json

// The keys of a scenario. The panel shows them in this order.
var (
	fileKey = key.Object("", "Hearsay scenario", "A network, a problem, noise, gains and events. The keywords that start with x- shape the Settings panel; docs/extending.md describes them.",
		schemaKey, versionKey, titleKey, descriptionKey,
		graphKey,
		problemKey,
		noiseKey,
		learnerKey.Section("Learner"),
		linksKey.Section("Links").Show(key.Flat),
		gainsKey.Section("Gains"),
		comparisonsKey.Section("Comparisons"),
		stepsKey, seedKey, eventsKey, clockKey, knobsKey,
	)

	schemaKey      = key.Text("$schema", "Schema", "The address of this schema, for editors.").Show(key.Never)
	versionKey     = key.Int("version", "Version", "Of the format.").Between(1, Version).Default(1).Show(key.Never)
	titleKey       = key.Text("title", "Title", "Plain text.").Section("Wording")
	descriptionKey = key.Text("description", "Description", "Plain text.").Section("Wording")
	graphKey       = network.Key.Section("Network")
	noiseKey       = stream.NoiseKey.Section("Noise")
	stepsKey       = key.Int("steps", "Steps", "Updates to make. With recorded data in order, the default is the longest stream.").
			Between(0, MaxSteps).Default(gain.UsualSteps).LogSlider(100, 1e7).Section("Run").Gist("%s steps")
	seedKey = key.Int("seed", "Seed", "One seed gives one run.").Between(-MaxSeed, MaxSeed).Default(1).Section("Run").Gist("seed %s")
)

var (
	problemKey = key.OneOf("problem", "Problem", "What is learned, and from which observations.", families).Fresh("gains").Section("Problem").Required()
	families   = register(regression.Family, linear.Family, operator.Family, approximation.Family)
)

func register(all ...problem.Family) *key.Types[problem.Family] {
	types := key.NewTypes[problem.Family]()
	for _, family := range all {
		types.AddForms(family, family.Forms...)
	}
	return types
}

// Schema is the JSON Schema of a scenario, derived from the declarations of its keys.
func Schema() string { return key.Schema(fileKey) }

// SchemaFile is [Schema] as it is published.
func SchemaFile() []byte {
	return pretty.PrettyOptions([]byte(Schema()), &pretty.Options{Width: 120, Indent: "  "})
}
