/** theory.Report and the chart of its spectrum, as the engine sends them. */

export type Status = "holds" | "fails" | "unknown";

export interface Condition {
  id: string;
  title: string;
  equation: string;
  status: Status;
  reason: string;
}

export interface Excitation {
  nodes: { status: Status; reason: string }[] | null;
  unseen: string[] | null;
}

export interface Bar {
  rank: number;
  value: number;
  length: number;
}

export interface Report {
  theorem: string;
  verdict: Status;
  summary: string;
  conditions: Condition[];
  excitation: Excitation | null;
  bars: Bar[] | null;
}
