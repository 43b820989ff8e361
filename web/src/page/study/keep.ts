/** Keeps the last study over a reload. */
import type { Outcome, Plan } from "../../generated/study";
import { keepInTab, keptInTab } from "../../ui/storage";
import { Pool, type Study } from "./pool";

interface Kept extends Omit<Study, "pool"> {
  plan: Plan;
  text: string;
  outcomes: Outcome[];
}

const key = "hearsay-study";
const shownKey = "hearsay-study-shown";

/** Where the outcomes are too large, the plan is kept, and Continue gives the same ones again. */
export function keepStudy({ pool, ...rest }: Study): void {
  const kept: Kept = { ...rest, plan: pool.plan, text: pool.text, outcomes: pool.outcomes };
  if (!keepInTab(key, kept)) keepInTab(key, { ...kept, outcomes: [] });
}

export function keepShown(shown: boolean): void {
  keepInTab(shownKey, shown);
}

/** The study from before the reload, if any. Only `open` starts an engine. */
export function keptStudy(): { shown: boolean; open(): Promise<Study> } | undefined {
  const kept = keptInTab<Kept>(key);
  if (!kept) return undefined;
  const { plan, text, outcomes, ...rest } = kept;
  return {
    shown: keptInTab(shownKey) === true,
    open: async () => ({ ...rest, pool: await Pool.open(plan, text, outcomes) }),
  };
}
