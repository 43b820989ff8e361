// The manual's routes from a result to a paper work as written. They need no browser.
import { execSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, root } from "./support";
import { blocksOf, need, test } from "./support/release";

const blocks = blocksOf("docs/figures.md");

/** Saves the page's files in a folder, and answers a shell there that finds the command and the programs. */
function shellIn(folder: string, ...programs: string[]): (script: string) => void {
  for (const { file, text } of blocks) if (file) writeFileSync(join(folder, file), text);
  const PATH = [join(root, "dist/bin"), ...programs.map(dirname), process.env.PATH].join(delimiter);
  return (script) => void execSync(script, { cwd: folder, env: { ...process.env, PATH }, stdio: "pipe" });
}

test("a figure goes into LaTeX as lines and text, at its stated size", ({ outside }) => {
  const shell = shellIn(outside, need("RSVG", "rsvg-convert"), need("PDFLATEX", "pdflatex"));
  cpSync(join(root, "assets"), join(outside, "assets"), { recursive: true });
  shell(blocks[0]?.text ?? "");
  shell("sh -e latex.sh");
  const log = readFileSync(join(outside, "paper.log"), "latin1");
  const points = Number(/<error\.pdf, id=\d+, ([\d.]+)pt/.exec(log)?.[1]);
  expect(points / 72.27).toBeCloseTo(5, 1);
  const paper = readFileSync(join(outside, "paper.pdf"), "latin1");
  expect(paper).toMatch(/\/Subtype\s*\/Form/);
  expect(paper).not.toMatch(/\/Subtype\s*\/Image/);
});

test("ten lines of Python draw an ensemble", ({ outside }) => {
  // The system's own Python has Debian's matplotlib, but may not be the first on PATH.
  const python = [process.env.PYTHON, "python3", "/usr/bin/python3"].find(
    (name) => name && spawnSync(name, ["-c", "import matplotlib"]).status === 0,
  );
  test.skip(!python && !process.env.CI, "matplotlib is not installed");
  const recipe = blocks.find(({ file }) => file === "plot.py")?.text ?? "";
  expect(recipe.trim().split("\n").length).toBeLessThanOrEqual(10);
  const shell = shellIn(outside);
  const check = "assert [line.get_ydata()[-1] < 0.01 for line in plt.gca().lines] == [True] * 3";
  writeFileSync(join(outside, "plot.py"), recipe + check);
  shell(`MPLBACKEND=agg "${python}" plot.py`);
  expect(readFileSync(join(outside, "python.pdf"), "latin1")).toMatch(/^%PDF/);
});
