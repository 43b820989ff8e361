import type { Player } from "../player";
import type { Messages } from "./messages";

/** Shows a player's problems, warnings and notices. */
export function showMessages(player: Player, messages: Messages): void {
  player.on("problem", ({ message, retry }) => {
    messages.alert(message, retry && { label: "Retry", run: retry });
  });
  player.on("notice", (text) => {
    // A lesson stops the run itself, and its card goes on from there.
    const staged = "lesson" in document.documentElement.dataset && text === player.status.halt?.message;
    if (!staged) messages.notice(text);
  });

  let warned = "";
  player.on("scenario", ({ cause }) => {
    // The reason why a link or saved work did not open stays over the scenario that opened instead.
    if (warned !== "") messages.clearAlert();
    const warnings = player.scenario?.warnings ?? [];
    if (cause === "load" || JSON.stringify(warnings) !== warned) messages.warn(warnings);
    warned = JSON.stringify(warnings);
  });
}
