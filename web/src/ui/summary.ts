import type { Player, Readout } from "../player";
import { count, figure } from "./format";

/** The picture in words. */
export function summary(player: Player, { status, errorName, scores }: Readout): string {
  const { nodes = 0, steps = 0 } = player.scenario ?? {};
  const [{ worst, mean, disagreement }, ...others] = scores;
  const sentences = [`Step ${count(status.step)} of ${count(steps)}.`];
  if (worst !== null && mean !== null) {
    sentences.push(
      nodes === 1
        ? `The learner's ${errorName} is ${figure(worst)}.`
        : `The ${errorName} is ${figure(worst)} at the worst node and ${figure(mean)} on average.`,
    );
  }
  if (nodes > 1) sentences.push(`The ${count(nodes)} nodes disagree by ${figure(disagreement)}.`);
  for (const { name, worst } of others) if (worst !== null) sentences.push(`${name}: ${figure(worst)}.`);
  return sentences.join(" ");
}
