// The manual is true: its examples run and its recipes build. web/site/manual tests its links.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { axeViolations, expect, native, root, screenshot, tempFile } from "./support";
import { small } from "./support/page";
import { type Block, blocksOf, need, playsByItself, run, test } from "./support/release";

const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const documents = ["README.md", ...pages.map((name) => `docs/${name}`)];

function save(folder: string, { file, text }: Pick<Block, "file" | "text">): void {
  if (file === undefined) return;
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

/** The lines of a shell block that call the command. */
function commandsOf({ language, text }: Block): string[] {
  const lines = language === "sh" ? text.replaceAll("\\\n", " ").split("\n") : [];
  return lines.map((line) => line.trim()).filter((line) => line.startsWith("hearsay "));
}

for (const path of documents.filter((path) => existsSync(join(root, path)))) {
  const blocks = blocksOf(path);
  if (!blocks.some((block) => block.language === "json" || commandsOf(block).length > 0)) continue;
  test(`the examples of ${path} run`, async ({ outside, listening }) => {
    test.slow();
    for (const folder of ["assets", "core", "web/bench"])
      cpSync(join(root, folder), join(outside, folder), { recursive: true });
    const env = { ...process.env, PATH: join(root, "dist") + delimiter + process.env.PATH };
    for (const block of blocks) {
      save(outside, block);
      if (block.language === "json") {
        expect(
          JSON.parse(native("run", tempFile("example.json", block.text))).estimates,
          block.text,
        ).not.toEqual([]);
      }
      for (const line of commandsOf(block)) {
        if (line.startsWith("hearsay serve"))
          expect((await fetch(await listening(line, outside, env))).ok).toBe(true);
        else execSync(line, { cwd: outside, env, stdio: ["ignore", "ignore", "pipe"] });
      }
    }
  });
}

test("the manual has live players, and is accessible in both themes", async ({ page }) => {
  await page.goto("manual/");
  await playsByItself(page.locator("figure hearsay-player"));
  await page.getByText("Run it").click();
  await playsByItself(page.locator("details hearsay-player"));
  await page.goto("manual/mathematics.html");
  await expect(page.locator(".formula math").first()).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await page.goto("manual/embedding.html");
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page)).toEqual([]);
    await screenshot(page, `manual-${colorScheme}`);
  }
});

const generators = [
  { name: "MKDOCS", program: "mkdocs", files: "docs", build: ["build", "--site-dir", "built"] },
  { name: "SPHINX", program: "sphinx-build", files: "_static", build: [".", "built"] },
  { name: "HUGO", program: "hugo", files: "static", build: ["--destination", "built"] },
];

for (const { name, program, files, build } of generators) {
  test(`the recipe for ${program} builds and plays`, async ({ page, outside, host, allowedErrors }) => {
    const generator = need(name, program);
    const server = await host(join(outside, "built"));
    // A generator's own theme may want files from elsewhere.
    await page.route(
      (url) => url.origin !== new URL(server.url).origin,
      (route) => route.fulfill({ body: "" }),
    );
    allowedErrors.push(/^(?!.*\/hearsay\/)/s);

    for (const block of blocksOf("docs/embedding.md")) save(outside, block);
    save(outside, { file: `${files}/scenario.json`, text: JSON.stringify(small) });
    cpSync(join(root, "dist/site"), join(outside, files, "hearsay"), { recursive: true });
    // What any Hugo site already has.
    save(outside, { file: "config.toml", text: `baseURL = "${server.url}"` });
    save(outside, { file: "layouts/index.html", text: "<!doctype html><title>Notes</title>{{ .Content }}" });
    run(outside, generator, ...build);

    await page.goto(server.url);
    await playsByItself(page.locator("hearsay-player"));
    await screenshot(page, `recipe-${program}`);
  });
}
