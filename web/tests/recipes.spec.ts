// The manual's recipes for documentation, slides and notebooks, built from its own text.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, root, type Server, screenshot } from "./support";
import { small } from "./support/page";
import { test as base, blocksOf, need, playsByItself, run, stepOf } from "./support/release";

function save(folder: string, file: string, text: string): void {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

/** The manual's block for a file. */
function recipe(file: string): string {
  const block = blocksOf("docs/embedding.md").find((block) => block.file === file);
  if (!block) throw new Error(`the manual has no ${file}`);
  return block.text;
}

/** Writes a recipe's files, and puts the site and a scenario in the folder that it names. */
function follow(folder: string, files: string[], assets: string): void {
  for (const file of files) save(folder, file, recipe(file));
  save(folder, `${assets}/scenario.json`, JSON.stringify(small));
  cpSync(join(root, "dist/site"), join(folder, assets, "hearsay"), { recursive: true });
}

/** Answers with nothing what a tool's own theme wants from elsewhere. */
async function keepTo(page: Page, ...servers: Server[]): Promise<void> {
  await page.route(
    ({ origin }) => !servers.some(({ url }) => url.startsWith(`${origin}/`)),
    (route) => route.fulfill({ body: "" }),
  );
}

const test = base.extend<{ built: Server }>({
  built: async ({ host, outside }, use) => use(await host(join(outside, "built"))),
});

const generators = [
  {
    name: "MKDOCS",
    command: "mkdocs build --site-dir built",
    assets: "docs",
    files: ["mkdocs.yml", "docs/index.md"],
  },
  { name: "SPHINX", command: "sphinx-build . built", assets: "_static", files: ["conf.py", "index.rst"] },
  {
    name: "HUGO",
    command: "hugo --destination built",
    assets: "static",
    files: ["layouts/shortcodes/hearsay.html", "content/_index.md"],
  },
  {
    name: "QUARTO",
    command: "quarto render --output-dir built",
    assets: ".",
    files: ["_quarto.yml", "index.qmd"],
  },
];

for (const { name, command, assets, files } of generators) {
  const [program, ...args] = command.split(" ");
  test(`the recipe for ${program} builds and plays`, async ({ page, outside, built, allowedErrors }) => {
    const generator = need(name, program);
    await keepTo(page, built);
    allowedErrors.push(/^(?!.*\/hearsay\/)/s);
    follow(outside, files, assets);
    // What any Hugo site already has.
    save(outside, "config.toml", `baseURL = "${built.url}"`);
    save(outside, "layouts/index.html", "<!doctype html><title>Notes</title>{{ .Content }}");
    run(outside, generator, ...args);

    await page.goto(built.url);
    await playsByItself(page.locator("hearsay-player"));
    await screenshot(page, `recipe-${program}`);
  });
}

test("the recipe for reveal.js plays on its slide, and leaves the keys to the talk", async ({
  page,
  outside,
  listening,
  allowedErrors,
}) => {
  allowedErrors.push(/favicon/);
  follow(outside, ["index.html"], ".");
  const library = "node_modules/reveal.js/dist";
  cpSync(join(root, "web", library), join(outside, library), { recursive: true });
  await page.goto(await listening(`${join(root, "dist/bin/hearsay")} serve .`, outside));
  const [player, slide] = [page.locator("hearsay-player"), page.locator("section.present")];
  expect(await stepOf(player), "it waits for its slide").toBe(0);

  await page.keyboard.press("PageDown");
  await playsByItself(player);
  await screenshot(page, "recipe-reveal");
  const frame = player.frameLocator("iframe");
  await frame.getByRole("button", { name: "Play" }).click();
  await page.keyboard.press("PageDown");
  await expect(slide).toHaveText("Questions?");
  await expect(frame.getByRole("button", { name: "Play", includeHidden: true })).toBeAttached();
  await page.keyboard.press("Shift+Space");
  await expect(slide.locator("hearsay-player")).toBeAttached();
});

test("the recipe for a Jupyter cell runs and plays", async ({
  page,
  site,
  outside,
  built,
  allowedErrors,
}) => {
  const nbconvert = need("NBCONVERT", "jupyter-nbconvert");
  await keepTo(page, built, site);
  allowedErrors.push(new RegExp(`^(?!.*${site.url})`, "s"));
  const source = recipe("cell.py").replace("https://example.org/hearsay/", site.url);
  const cells = [{ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null }];
  save(outside, "index.ipynb", JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 }));
  run(outside, nbconvert, "--execute", "--to", "html", "--output-dir", "built", "index.ipynb");

  await page.goto(built.url);
  await playsByItself(page.locator("hearsay-player"));
  await screenshot(page, "recipe-jupyter");
});
