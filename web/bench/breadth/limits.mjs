// How long a file past each limit takes to refuse. Most are as large as a file may be, with the
// cause at their end.
import { spawnSync } from "node:child_process";
import { command, milliseconds, seconds } from "../harness.mjs";

const MOST_BYTES = 32 * 2 ** 20;

/** Entries of a list that nearly fill a file. */
const filling = (entry) => `${entry},`.repeat((MOST_BYTES - 8192) / (entry.length + 1)) + entry;
const recorded = (rest) =>
  `{"problem": {"type": "kernel", "domain": [0, 1], "data": [[${filling("[0.25,0.5]")}]]${rest}}`;

function edges(count) {
  const pairs = Array.from({ length: count }, (_, i) => [i % 2000, (i + 1 + Math.floor(i / 2000)) % 2000]);
  const problem = { type: "kernel", domain: [0, 1], truth: "x" };
  return JSON.stringify({ problem, graph: { nodes: 2000, edges: pairs } });
}

async function timeRefusal(page, text) {
  const { took, message } = await page.evaluate(async (text) => {
    const start = performance.now();
    const message = await hearsay.load(text).catch((refusal) => refusal.message);
    return { took: (performance.now() - start) / 1000, message };
  }, text);
  if (!message?.includes("limit")) throw new Error(`expected a limit to be named, but got: ${message}`);
  return took;
}

export const limits = {
  titles: ["Refusal, ms", "File, MB", "Page", "Element", "Command"],
  rows: [
    ["File size", () => " ".repeat(MOST_BYTES + 1)],
    ["Nodes", () => `{"links": [], "nodes": [${filling('{"name":"a"}')}]}`],
    ["Edges", () => edges(1_900_000)],
    ["Edges, after 4 million repeats", () => edges(200_001).replace("[[", `[${"[0,1],".repeat(4e6)}[`)],
    ["Steps", () => recorded('}, "steps": 2e9')],
    ["Nesting", () => recorded(`, "labels": ${"[".repeat(65)}${"]".repeat(65)}}`)],
    ["Formula", () => `{"problem": {"type": "kernel", "domain": [0, 1], "truth": "max(${filling("x")})"}}`],
    ["State", () => `{"problem": {"type": "linear", "truth": [${filling("0.5")}]}}`],
  ].map(([name, make]) => [
    name,
    async ({ page, element }) => {
      const input = make();
      const times = [await timeRefusal(page, input), await timeRefusal(element, input)];
      times.push(await seconds(async () => spawnSync(command, ["run", "-"], { input })));
      return [String(Math.round(input.length / 2 ** 20)), ...times.map(milliseconds)];
    },
  ]),
};
