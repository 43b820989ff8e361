import type { ChartedReport as Report } from "../../generated/engine";
import type { Bar } from "../../generated/scene";
import type { Condition, Excitation, Status } from "../../generated/theory";
import { type Child, h, hint } from "../../ui/dom";
import { count, figure } from "../../ui/format";

const tones: Record<Status, string> = { holds: "good", fails: "bad", unknown: "unsure" };

function badge(status: Status, label: string = status): HTMLElement {
  return h("span", { class: `badge ${tones[status]}` }, label);
}

const titled = (title: string): HTMLElement => h("span", { class: "condition-title" }, title);

/** The verdict in a few words, for the closed section. */
export function headline({ verdict, headline: label, conditions }: Report): (HTMLElement | string)[] {
  const tally = (status: Status): number => conditions.filter((line) => line.status === status).length;
  const detail = {
    holds: `all ${conditions.length} conditions hold`,
    fails: `${tally("fails")} of ${conditions.length} ${tally("fails") === 1 ? "fails" : "fail"}`,
    unknown: `${tally("holds")} hold, ${tally("unknown")} unknown`,
  }[verdict];
  return [badge(verdict, label), conditions.length > 1 ? ` ${detail}` : " beyond the papers"];
}

/** Every condition, those that need attention first. `opened` has the ids of the parts to leave open. */
export function reportView(report: Report, names: string[], opened: Set<string>): HTMLElement[] {
  const order: Status[] = ["fails", "unknown", "holds"];
  const lines = order.flatMap((status) => report.conditions.filter((line) => line.status === status));
  const more = (id: string, title: string, ...content: Child[]): HTMLElement =>
    h("details", { id, open: opened.has(id), class: "theory-more" }, h("summary", {}, title), ...content);
  const { nodes, unseen } = report.excitation ?? {};
  const blind = h("ul", { class: "hint" }, ...(unseen ?? []).map((part) => h("li", {}, part)));
  return [
    h("p", {}, report.summary),
    h("ul", { class: "conditions bare-list" }, ...lines.map(conditionView)),
    blind.hasChildNodes() && more("theory-unseen", "What nobody sees", blind),
    report.bars && more("theory-spectrum", "How well each direction is seen", ...spectrumView(report.bars)),
    nodes && nodes.length > 1 && more("theory-nodes", "Could a node learn alone?", nodesView(nodes, names)),
    hint(`Checked against ${report.theorem}.`),
  ].filter((part) => part instanceof HTMLElement);
}

function conditionView({ id, title, equation, status, reason }: Condition): HTMLElement {
  return h(
    "li",
    { "data-condition": id, "data-status": status },
    titled(title),
    badge(status),
    hint(reason, " ", h("span", { class: "equation" }, equation)),
  );
}

/** Nodes with the same verdict share a line. */
function nodesView(nodes: NonNullable<Excitation["nodes"]>, names: string[]): HTMLElement {
  const byVerdict = new Map<string, [number, (typeof nodes)[number]][]>();
  for (const entry of nodes.entries()) {
    const verdict = entry[1].status + entry[1].reason;
    if (!byVerdict.get(verdict)?.push(entry)) byVerdict.set(verdict, [entry]);
  }
  const groups = [...byVerdict.values()];
  const shown = groups.slice(0, 24).map((group) => {
    const members = group.map(([node]) => names[node]);
    const listed =
      members.length > 8
        ? `${members.slice(0, 6).join(", ")} and ${count(members.length - 6)} more`
        : members.join(", ");
    const title = groups.length === 1 ? "Each node" : `${members.length === 1 ? "Node" : "Nodes"} ${listed}`;
    const { status = "unknown", reason = "" } = group[0]?.[1] ?? {};
    const answer = { holds: "yes", fails: "no", unknown: "unknown" }[status];
    return h("li", {}, titled(title), badge(status, answer), hint(reason));
  });
  const rest =
    groups.length > shown.length && h("li", { class: "hint" }, "hearsay check --json lists the other nodes.");
  return h("ul", { class: "conditions bare-list" }, ...shown, rest);
}

function spectrumView(bars: Bar[]): HTMLElement[] {
  const rows = bars.flatMap(({ rank, value, length }) => {
    const bar = h("span", { class: "bar" });
    bar.style.width = `${100 * length}%`;
    return [h("span", {}, rank), bar, h("span", {}, figure(value, 2))];
  });
  const caption =
    "Eigenvalues of the mean of H*H, summed over the nodes, on a log scale. Directions with small ones are learnt slowly.";
  return [hint(caption), h("div", { class: "spectrum" }, ...rows)];
}
