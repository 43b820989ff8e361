/** theory.Report, as the engine sends it. */

export type Status = "holds" | "fails" | "unknown";

export interface Condition {
  id: string;
  title: string;
  equation: string;
  status: Status;
  reason: string;
}

export interface Excitation {
  spectrum: number[] | null;
  nodes: { status: Status; reason: string }[] | null;
  unseen: string[] | null;
}

export interface Report {
  theorem: string;
  verdict: Status;
  summary: string;
  conditions: Condition[];
  excitation: Excitation | null;
}
