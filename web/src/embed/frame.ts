// The script of embed.html: one player, driven by its element or, in a plain iframe, by its address.
import "./frame.css";
import { showLoading } from "../delivery/loading";
import { Player } from "../player";
import { Messages, messageOf } from "../ui/messages";
import { showMessages } from "../ui/report";
import { transport } from "../ui/transport";
import { type Call, elementQuery, greeting, type Methods, type Reply, type Settings } from "./protocol";
import { controlsOf, oneOf, openingOf, panelsOf, settingsOf, themeOf } from "./settings";
import { pauseOffScreen } from "./visibility";

const stage = document.getElementById("stage") as HTMLElement;
const footer = document.getElementById("controls") as HTMLElement;
const player = new Player(stage);
const messages = new Messages();
const stayPaused = pauseOffScreen(player);
let panels: string[] | null = null;
let shownControls: string | undefined;

document.body.append(messages.element);
showMessages(player, messages);
showLoading(player.ready);
player.on("scenario", () => {
  stage.ariaLabel = player.scenario?.title || "Run";
});

let checkedPanels = "";
// Which panels there are depends on the problem, so they are checked once it is drawn.
player.on("frame", (readout) => {
  const ids = readout.panels.map(({ id }) => id);
  const pair = JSON.stringify([panels, ids]);
  if (pair === checkedPanels) return;
  checkedPanels = pair;
  shown(() => panels?.map((id) => oneOf("panels", id, ids))).catch(() => {});
});

function style(settings: Settings): void {
  const theme = themeOf(settings);
  document.documentElement.dataset.theme = theme;
  player.setLook({ dark: theme === "auto" ? undefined : theme === "dark" });
  panels = panelsOf(settings);
  player.setView({ panels });
  const controls = controlsOf(settings);
  if (controls.join() === shownControls) return;
  shownControls = controls.join();
  footer.replaceChildren(...(controls.length > 0 ? [transport(player, { controls })] : []));
}

/** Shows a failure in the frame as well as passing it on. */
async function shown(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (cause) {
    messages.alert(cause);
    throw cause;
  }
}

/** Openings fetch before they load, and every later call waits for that. */
let opening: Promise<unknown> = Promise.resolve();

function afterOpening<Value>(work: () => Promise<Value>): Promise<Value> {
  return opening.then(work, work);
}

function stopping(work: () => Promise<void>): Promise<void> {
  return afterOpening(work).finally(stayPaused);
}

const methods: Methods = {
  open(settings, source) {
    const opened = afterOpening(() =>
      shown(async () => {
        style(settings);
        const { text, ...start } = await openingOf(settings, source);
        stayPaused();
        await player.load(text, { ...start, view: { panels } });
      }),
    );
    opening = opened;
    return opened;
  },
  style: (settings) => shown(() => style(settings)),
  load: (text) => stopping(() => player.load(text, { view: { panels } })),
  play: () => afterOpening(() => player.play()),
  pause: () => stopping(() => player.pause()),
  seek: (step) => stopping(() => player.seek(step)),
  result: () => afterOpening(() => player.result()),
};

function serve(port: MessagePort): void {
  const reply = (message: Reply): void => port.postMessage(message);
  port.onmessage = async ({ data: { id, method, args } }: MessageEvent<Call>) => {
    try {
      reply({ id, value: await Reflect.apply(methods[method], undefined, args) });
    } catch (cause) {
      reply({ id, failure: messageOf(cause) });
    }
  };
  let height = 0;
  reply({ height });
  player.on("frame", (readout) => {
    const needed = Math.ceil(readout.height + footer.offsetHeight);
    if (needed !== height) reply({ height: needed });
    height = needed;
  });
}

if (location.search === elementQuery) {
  // Only the page that holds this frame may drive it, and only through the first port that it sends.
  addEventListener("message", function greet({ source, data, ports }) {
    if (source !== parent || data !== greeting || ports.length !== 1) return;
    removeEventListener("message", greet);
    serve(ports[0]);
  });
} else {
  shown(() => methods.open(settingsOf(location.search))).catch(() => {});
}
