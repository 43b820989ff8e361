import type { Cure } from "../generated/scenario";
import type { Player } from "../player";
import type { Action, Messages } from "./messages";

/** Shows a player's problems, warnings and notices. */
export function showMessages(player: Player, messages: Messages): void {
  const offer = (cure: Cure | undefined): Action | undefined => {
    const apply = async (cure: Cure): Promise<void> => {
      const interrupted = wasPlaying && player.status.halt?.cause === "diverged";
      const { status } = await player.edit("cure", cure);
      if (interrupted && !status.halt) await player.play();
    };
    return cure && { label: cure.label, run: () => player.attempt(apply(cure)) };
  };
  let wasPlaying = false;
  player.on("status", ({ playing, halt }) => {
    if (!halt) wasPlaying = playing;
  });

  let warned = "";
  /** Leaves out a warning that the message of a divergence repeats. */
  const warn = (always: boolean): void => {
    const told = player.status.halt?.message ?? "";
    const warnings = player.scenario?.warnings.filter(({ text }) => !told.includes(text)) ?? [];
    const texts = warnings.map(({ text }) => text);
    if (always || JSON.stringify(warnings) !== warned)
      messages.warn(texts, offer(warnings.find(({ cure }) => cure)?.cure));
    warned = JSON.stringify(warnings);
  };

  player.on("problem", ({ message, retry }) => {
    const { halt } = player.status;
    const cure = halt?.message === message ? halt.cure : undefined;
    messages.alert(message, retry ? { label: "Retry", run: retry } : offer(cure));
    if (cure) warn(false);
  });
  player.on("mended", (message) => messages.withdraw(message));
  player.on("notice", (text) => {
    // A lesson stops the run itself, and its card goes on from there.
    const staged = "lesson" in document.documentElement.dataset && text === player.status.halt?.message;
    if (!staged) messages.notice(text);
  });

  player.on("scenario", ({ cause }) => {
    // The reason why a link or saved work did not open stays over the scenario that opened instead.
    if (warned !== "") messages.clearAlert();
    warn(cause === "load");
  });
}
