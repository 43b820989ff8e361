/** The controls that say how a table becomes measurements. */

import type { TablePreview as Preview } from "../../generated/engine";
import type { Choice } from "../../generated/table";
import { field, h, select } from "../../ui/dom";

type Options = (readonly [value: string, label: string])[];

export interface ChoiceForm {
  element: HTMLElement;
  choice(): Choice;
}

export function choiceForm({ columns, choice: first }: Preview, onChange: () => void): ChoiceForm {
  const pick = (options: Options, chosen: string | number): HTMLSelectElement => {
    const control = select(options, changed);
    control.value = String(chosen);
    return control;
  };
  const every: Options = columns.map(({ name }, column) => [String(column), name]);
  const numeric = every.filter((_, column) => columns[column]?.numeric);

  const x = pick(numeric, first.inputs[0] ?? 0);
  const y = pick([["", "None"], ...numeric], first.inputs[1] ?? "");
  const value = pick(numeric, first.value);
  const missing = h("input", { type: "text", placeholder: "such as -99.99", onchange: changed });
  const decimal = pick(
    [
      ["", "Choose…"],
      ["point", "Point: 1,234.5"],
      ["comma", "Comma: 1.234,5"],
    ],
    "",
  );
  const assign = pick(
    [
      ["region", "By region"],
      ["turn", "In turn"],
      ["column", "By a column"],
    ],
    first.assign,
  );
  const column = pick(every, first.column);
  const nodes = h("input", { type: "number", min: 1, value: first.nodes, oninput: changed });
  const order = pick(
    [
      ["resampled", "Resampled"],
      ["once", "Once, in order"],
    ],
    "resampled",
  );
  const holdOut = pick(
    [
      ["0", "None"],
      ["0.1", "10% of rows"],
      ["0.2", "20% of rows"],
      ["0.5", "50% of rows"],
    ],
    first.holdOut,
  );

  const columnField = field("Node column", column);
  const nodesField = field("Nodes", nodes);
  const group = (title: string, ...fields: (HTMLElement | false)[]): HTMLElement =>
    h("fieldset", { class: "stack" }, h("legend", {}, title), ...fields);
  const element = h(
    "div",
    { class: "import-form" },
    group(
      "What to learn",
      field("Input", x),
      field("Second input", y),
      field("Value", value),
      field("Also missing", missing),
      columns.some(({ unsure }) => unsure) && field("Decimal mark", decimal),
    ),
    group(
      "Who sees what",
      field("Rows reach nodes", assign),
      nodesField,
      columnField,
      field("Rows are seen", order),
      field("Held out", holdOut),
    ),
  );

  function showFields(): void {
    nodesField.hidden = assign.value === "column";
    columnField.hidden = !nodesField.hidden;
  }

  function changed(): void {
    showFields();
    onChange();
  }

  const choice = (): Choice => ({
    inputs: [x.value, y.value].filter((input) => input !== "").map(Number),
    value: Number(value.value),
    assign: assign.value,
    column: Number(column.value),
    nodes: Number.isSafeInteger(nodes.valueAsNumber) ? nodes.valueAsNumber : 0,
    once: order.value === "once",
    holdOut: Number(holdOut.value),
    decimal: decimal.value,
    missing: missing.value.trim(),
    seed: first.seed,
  });
  showFields();
  return { element, choice };
}
