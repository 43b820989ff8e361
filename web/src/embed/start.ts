// The script of embed.html. It starts the player or, where none can run, shows its poster and says why.
import { obstacle, showObstacle, showStill } from "../delivery/obstacle";
import { showPoster } from "../delivery/poster";
import { settingsOf } from "./address";
import { awaitElement, type Call, elementQuery, type Methods, type Reply } from "./protocol";

const reason = obstacle(true);
if (reason === undefined) void import("./frame");
else {
  showObstacle(reason);
  if (location.search === elementQuery) void awaitElement().then((port) => refuseCalls(port, reason));
  else showPicture().catch(() => {});
}

async function showPicture(...[settings, source]: Partial<Parameters<Methods["open"]>>): Promise<void> {
  const { entryOf, startOf, themeOf } = await import("./settings");
  settings ??= settingsOf(location.search);
  const [entry, theme, { step, play }] = [entryOf(settings, source), themeOf(settings), startOf(settings)];
  document.documentElement.dataset.theme = theme;
  const restsAt = play && step === 0 ? undefined : step;
  await showPoster(entry, { theme, restsAt }).finally(() => showStill(entry, theme));
}

/** Answers each of the element's calls with the reason, so that its promises reject. */
function refuseCalls(port: MessagePort, failure: string): void {
  port.onmessage = ({ data: { id, method, args } }: MessageEvent<Call>) => {
    if (method === "open") showPicture(...(args as Parameters<Methods["open"]>)).catch(() => {});
    port.postMessage({ id, failure } satisfies Reply);
  };
  port.postMessage({ height: 0 } satisfies Reply);
}
