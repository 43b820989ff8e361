// The manual is true: its examples run. web/site/manual tests its links.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { axeViolations, expect, native, root, screenshot, tempFile } from "./support";
import { type Block, blocksOf, playsByItself, test } from "./support/release";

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
