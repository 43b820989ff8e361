/** The first rows of a table, with the part that each column plays. */
import type { TablePreview as Preview } from "../../generated/engine";
import type { Choice } from "../../generated/table";
import { h, hint } from "../../ui/dom";
import { count } from "../../ui/format";

export function previewTable({ columns, rows, preview, choice }: Preview): HTMLTableElement {
  const roles = columns.map((_, column) => roleOf(column, choice));
  const cell = (text: string, column: number): HTMLElement =>
    h("td", { class: roles[column] && "used" }, text);
  const headings = columns.map(({ name }, column) =>
    h(
      "th",
      { scope: "col", class: roles[column] && "used" },
      h("small", {}, roles[column] ?? "\u00a0"),
      name,
    ),
  );
  return h(
    "table",
    {},
    h(
      "caption",
      { class: "hint" },
      `${count(preview.length)} of ${count(Math.max(rows, preview.length))} rows`,
    ),
    h("thead", {}, h("tr", {}, ...headings)),
    h("tbody", {}, ...preview.map((cells) => h("tr", {}, ...cells.map(cell)))),
  );
}

function roleOf(column: number, choice: Choice): string | undefined {
  if (choice.inputs.includes(column)) return "input";
  if (choice.value === column) return "value";
  if (choice.assign === "station" && choice.time === column) return "time";
  if (choice.column !== column || choice.value < 0) return undefined;
  return { column: "node", station: "station" }[choice.assign];
}

/** What was passed over, which columns cannot be used, and whether the value is only a guess. */
export function remarks({ notes, columns, open, choice }: Preview): HTMLElement[] {
  const mostReasons = 5;
  const unusable = columns
    .filter(({ numeric }, column) => !numeric && !roleOf(column, choice))
    .map(({ name, reason }) => `"${name}" ${reason}`);
  if (unusable.length > mostReasons) {
    unusable.splice(mostReasons, Infinity, `${count(unusable.length - mostReasons)} more hold no numbers`);
  }
  const question = `Which column is the value? "${columns[choice.value]?.name}" is only a guess.`;
  return [
    ...[...notes, ...(open ? [question] : [])].map((note) => h("p", { class: "import-note" }, note)),
    ...(unusable.length > 0 ? [hint(`Not an input or a value: ${unusable.join("; ")}.`)] : []),
  ];
}
