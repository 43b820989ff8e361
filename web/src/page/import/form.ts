/** The controls that say how a table becomes measurements. */

import type { TablePreview as Preview } from "../../generated/engine";
import type { Choice } from "../../generated/table";
import { button, field, group, h, select } from "../../ui/dom";

type Options = (readonly [value: string, label: string])[];

export interface ChoiceForm {
  element: HTMLElement;
  choice(): Omit<Choice, "skip">;
}

/** What changes the table itself, and so calls for a new form. */
export interface Source {
  /** "" until the user names one. */
  encoding: string;
  stations: File | undefined;
}

const noColumn = "-1";

const encodings: Options = [
  ["", "UTF-8"],
  ["windows-1252", "Western (windows-1252)"],
  ["windows-1250", "Central European (windows-1250)"],
  ["windows-1251", "Cyrillic (windows-1251)"],
  ["windows-1253", "Greek (windows-1253)"],
  ["windows-1254", "Turkish (windows-1254)"],
  ["macintosh", "Mac Roman"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["gb18030", "Simplified Chinese (GB 18030)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["euc-kr", "Korean (EUC-KR)"],
];

const decimalMarks = { "": "Choose…", point: "Point: 1,234.5", comma: "Comma: 1.234,5" };
const dateOrders = {
  "": "As the file shows",
  "day-first": "Day first: 31/01",
  "month-first": "Month first: 01/31",
  numbers: "Digits are numbers",
};
const assignments = {
  region: "By region",
  turn: "In turn",
  column: "By a column",
  station: "As stations, over time",
};

export function choiceForm(
  { columns, choice: first, garbled }: Preview,
  source: Source,
  onChange: () => void,
  onSource: (source: Source) => void,
): ChoiceForm {
  const pick = (options: Options, chosen: string | number, onchange = changed): HTMLSelectElement => {
    const control = select(options, onchange);
    control.value = String(chosen);
    return control;
  };
  const every: Options = columns.map(({ name }, column) => [String(column), name]);
  const numeric = every.filter((_, column) => columns[column]?.numeric);
  const placed = first.inputs.length === 0;

  const x = pick(numeric, first.inputs[0] ?? 0);
  const y = pick([[noColumn, "None"], ...numeric], first.inputs[1] ?? noColumn);
  const value = pick(placed ? [[noColumn, "One column a station"], ...numeric] : numeric, first.value);
  const missing = h("input", { type: "text", placeholder: "such as -200", onchange: changed });
  const decimal = pick(Object.entries(decimalMarks), "");
  const dates = pick(Object.entries(dateOrders), "");
  const encoding = pick(encodings, source.encoding, () => onSource({ ...source, encoding: encoding.value }));
  const assign = pick(Object.entries(assignments), first.assign);
  const column = pick(every, Math.max(first.column, 0));
  const names = pick([[noColumn, "None"], ...every], first.assign === "station" ? first.column : noColumn);
  const time = pick(numeric, first.time < 0 ? x.value : first.time);
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: () => onSource({ ...source, stations: picker.files?.[0] }),
  });
  const places = button(source.stations?.name ?? "Choose a table…", () => picker.click());
  const nodes = h("input", { type: "number", min: 1, value: first.nodes, oninput: changed });
  const order = pick(Object.entries({ resampled: "Resampled", once: "Once, in order" }), "resampled");
  const holdOut = pick(Object.entries({ 0: "None", 0.1: "10%", 0.2: "20%", 0.5: "50%" }), first.holdOut);

  const conditional: [HTMLElement, () => boolean][] = [];
  const when = (applies: () => boolean, label: string, control: HTMLElement): HTMLElement => {
    const row = field(label, control);
    conditional.push([row, applies]);
    return row;
  };
  const replays = (): boolean => assign.value === "station";
  const readsInputs = (): boolean => !(placed && replays());
  const element = h(
    "div",
    { class: "import-form" },
    group(
      "What to learn",
      when(readsInputs, "Input", x),
      when(readsInputs, "Second input", y),
      field("Value", value),
      field("Also missing", missing),
      columns.some(({ unsure }) => unsure) && field("Decimal mark", decimal),
      columns.some(({ unsureDates }) => unsureDates) && field("Dates", dates),
      (garbled || source.encoding !== "") && field("Encoding", encoding),
    ),
    group(
      "Who sees what",
      field("Rows reach nodes", assign),
      when(() => assign.value === "region" || assign.value === "turn", "Nodes", nodes),
      when(() => assign.value === "column", "Node column", column),
      when(replays, "Time", time),
      when(() => replays() && value.value !== noColumn, "Station names", names),
      when(() => replays() && (y.value === noColumn || placed), "Station places", places),
      when(() => !replays(), "Rows are seen", order),
      field("Held out", holdOut),
    ),
    picker,
  );

  function showFields(): void {
    for (const [row, applies] of conditional) row.hidden = !applies();
  }

  function changed(): void {
    showFields();
    onChange();
  }

  const choice: ChoiceForm["choice"] = () => ({
    inputs: readsInputs() ? [x.value, y.value].filter((input) => input !== noColumn).map(Number) : [],
    value: Number(value.value),
    assign: assign.value,
    column: Number((replays() ? names : column).value),
    time: Number(time.value),
    nodes: Number.isSafeInteger(nodes.valueAsNumber) ? nodes.valueAsNumber : 0,
    once: order.value === "once",
    holdOut: Number(holdOut.value),
    decimal: decimal.value,
    dates: dates.value,
    missing: missing.value.trim(),
    seed: first.seed,
  });
  showFields();
  return { element, choice };
}
