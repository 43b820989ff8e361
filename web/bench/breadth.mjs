// Times every family, kernel, stream and feature through the page, the element and the command,
// as Markdown tables. After `make site command`:
//
//     node web/bench/breadth.mjs [pattern]
//
// The pattern picks rows by their name or their table's. Each figure is one measurement.
import { tables as features } from "./breadth/features.mjs";
import { limits } from "./breadth/limits.mjs";
import { tables as runs } from "./breadth/runs.mjs";
import { openElement, openPage } from "./breadth/surfaces.mjs";
import { openSite, printHead, printRow } from "./harness.mjs";

const wanted = new RegExp(process.argv[2] ?? "", "i");
const site = await openSite();
try {
  const element = await openElement(site);
  let page;
  for (const { titles, rows } of [...runs, ...features, limits]) {
    const chosen = rows.filter(([name]) => wanted.test(`${titles[0]}: ${name}`));
    if (chosen.length === 0) continue;
    // A page for each table, so that none inherits the memory of another.
    await page?.close();
    page = await openPage(site);
    printHead(...titles);
    for (const [name, measure] of chosen) printRow(name, ...(await measure({ page, element })));
  }
} finally {
  await site.close();
}
