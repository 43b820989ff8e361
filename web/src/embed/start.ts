// The first script of embed.html. It shows the poster, and only then fetches the player. Where none
// can run, it says why.
import { obstacle, showObstacle, showStill } from "../delivery/obstacle";
import { showPoster } from "../delivery/poster";
import { settingsOf } from "./address";
import { awaitElement, type Call, elementQuery, type Handover, type Methods, type Reply } from "./protocol";

type Opening = Parameters<Methods["open"]>;

const playerScript = document.currentScript?.dataset.then;
const retryMs = 2000;
const reason = obstacle(true);
if (reason !== undefined) showObstacle(reason);
if (location.search === elementQuery) void awaitElement().then(greet);
else void begin(settingsOf(location.search));

/** Keeps the element's calls for the player or, if none can run, rejects each with the reason. */
function greet(port: MessagePort): void {
  const handover: Handover = { port, calls: [] };
  Object.assign(window, { handover });
  port.onmessage = ({ data: call }: MessageEvent<Call>) => {
    const [settings = {}, source] = call.method === "open" ? (call.args as Opening) : [];
    if (handover.calls.push(call) === 1) void begin(settings, source);
    if (reason !== undefined) port.postMessage({ id: call.id, failure: reason } satisfies Reply);
  };
  port.postMessage({ height: 0 } satisfies Reply);
}

async function begin(...opening: Opening): Promise<void> {
  await showPicture(...opening).catch(() => {}); // the player reports a wrong setting
  if (reason === undefined) fetchPlayer();
}

async function showPicture(...[settings, source]: Opening): Promise<void> {
  const { controlsOf, entryOf, startOf, themeOf } = await import("./settings");
  const [entry, theme, { step, play }] = [entryOf(settings, source), themeOf(settings), startOf(settings)];
  document.documentElement.dataset.theme = theme;
  document.body.classList.toggle("awaits-controls", reason === undefined && controlsOf(settings).length > 0);
  const restsAt = play && step === 0 ? undefined : step;
  await showPoster(entry, { theme, restsAt }).finally(() => reason && showStill(entry, theme));
}

function fetchPlayer(): void {
  const script = Object.assign(document.createElement("script"), { src: playerScript });
  script.onerror = () => setTimeout(fetchPlayer, retryMs);
  document.body.append(script);
}
