// What embed.html runs: one player, driven by its element or, in a plain iframe, by its address.
import "./frame.css";
import { shareBinaries } from "../delivery/assets";
import { holdDownloads } from "../delivery/download";
import { showLoading } from "../delivery/loading";
import { removePoster, showPoster, stopPoster } from "../delivery/poster";
import { Knobs } from "../page/knobs/knobs";
import { Player, type View } from "../player";
import { defaultView } from "../player/view";
import { Messages, messageOf } from "../ui/messages";
import { showMessages } from "../ui/report";
import { controlNames, transport } from "../ui/transport";
import { settingsOf, slipsIn } from "./address";
import { passKeys, returnFocus } from "./keys";
import {
  awaitElement,
  type Call,
  elementQuery,
  type Methods,
  type Reply,
  type Settings,
  type Source,
} from "./protocol";
import { controlsOf, entryOf, knobsOf, oneOf, openingOf, startOf, themeOf, viewOf } from "./settings";
import { borrow } from "./shelf";
import { pauseOffScreen } from "./visibility";

const element = location.search === elementQuery ? awaitElement() : undefined;
// Over plain HTTP there is no SHA-256 to check a loan with, and the HTTP cache does the sharing.
if (element && isSecureContext) shareBinaries(async (binary, load) => borrow(await element, binary, load));

// The poster has the network to itself, and only the first opening tells which it is.
let posterSettled = (): void => {};
holdDownloads(new Promise<void>((resolve) => (posterSettled = resolve)));
/** Tells the element, if there is one, the height that the picture needs. */
let askForHeight = (_picture: number): void => {};

const stage = document.getElementById("stage") as HTMLElement;
const footer = document.getElementById("controls") as HTMLElement;
const player = new Player(stage);
const messages = new Messages();
const stayPaused = pauseOffScreen(player);
const bar = transport(player);
const allControls = [...bar.children];
const knobs = new Knobs(player, (notice) => messages.notice(notice), matchMedia("(width < 480px)"));
let asked: Partial<View> = {};

document.body.append(messages.element);
showMessages(player, messages);
showLoading(player);
player.on("scenario", () => {
  stage.ariaLabel = player.scenario?.title || "Run";
});

let checked = "";
player.on("frame", checkView);

/** Which panels and nodes there are depends on the scenario, so they are checked once it is drawn. */
function checkView(): void {
  if (!player.readout) return;
  const ids = player.readout.panels.map(({ id }) => id);
  const last = (player.scenario?.nodes ?? Infinity) - 1;
  const facts = JSON.stringify([asked, ids, last]);
  if (facts === checked) return;
  checked = facts;
  shownOfView(() => {
    const { panels, chosen = 0 } = asked;
    for (const id of panels ?? []) oneOf("panels", id, ids);
    if (chosen > last) throw new Error(`node: expected 0 to ${last}, but found ${chosen}`);
  }).catch(() => {});
}

function style(settings: Settings): void {
  const theme = themeOf(settings);
  document.documentElement.dataset.theme = theme;
  player.setLook({ dark: theme === "auto" ? undefined : theme === "dark" });
  const view = viewOf(settings);
  // A change of theme leaves alone the node that the reader chose.
  if (JSON.stringify(view) !== JSON.stringify(asked)) player.setView({ ...defaultView, ...view });
  asked = view;
  const controls = controlsOf(settings);
  bar.replaceChildren(...allControls.filter((_, i) => controls.includes(controlNames[i])));
  const paths = knobsOf(settings);
  knobs.choose(paths);
  footer.replaceChildren(...(controls.length > 0 ? [bar] : []), ...(paths ? [knobs.element] : []));
}

/** Makes a function that does some work, and shows its failure in the frame until a later try succeeds. */
function showingFailure(): (work: () => unknown) => Promise<void> {
  let failure: unknown;
  return async (work) => {
    try {
      await work();
      messages.withdraw(failure);
    } catch (cause) {
      failure = cause;
      messages.alert(cause);
      throw cause;
    }
  };
}

const shown = showingFailure();
const shownOfView = showingFailure();

/** Openings fetch before they load, and every later call waits for that. */
let opening: Promise<unknown> = Promise.resolve();

function afterOpening<Value>(work: () => Promise<Value>): Promise<Value> {
  return opening.then(work, work);
}

function stopping(work: () => Promise<void>): Promise<void> {
  stopPoster();
  return afterOpening(work).finally(stayPaused);
}

/** Shows the poster. It plays only if the run will, from its start; resolves with whether it does. */
async function startPoster(settings: Settings, source?: Source): Promise<boolean> {
  const { step, play } = startOf(settings);
  const [entry, plays] = [entryOf(settings, source), play && step === 0];
  const height = await showPoster(entry, { theme: themeOf(settings), restsAt: plays ? undefined : step });
  if (height > 0) askForHeight(height);
  return plays && entry !== undefined;
}

function giveUpPoster(): void {
  posterSettled();
  removePoster();
}

const methods: Methods = {
  open(settings, source) {
    const opened = afterOpening(() =>
      shown(async () => {
        style(settings);
        const carriesOn = await startPoster(settings, source).finally(posterSettled);
        const [{ text, view, ...start }] = await Promise.all([openingOf(settings, source), player.started()]);
        if (carriesOn) Object.assign(start, { step: stopPoster(), arrives: true });
        stayPaused();
        await player.load(text, { ...start, view: { ...view, ...asked } });
      }),
    );
    opening = opened;
    opened.catch(giveUpPoster);
    return opened;
  },
  style: (settings) => shown(() => style(settings)).then(checkView),
  load: (text) => stopping(() => player.load(text, { view: asked })),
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
  passKeys((stroke) => reply({ stroke }));
  let height = 0;
  reply({ height });
  askForHeight = (picture) => {
    const needed = Math.ceil(picture + footer.offsetHeight + messages.element.offsetHeight);
    if (needed !== height) reply({ height: needed });
    height = needed;
  };
  player.on("frame", (readout) => askForHeight(readout.height));
}

if (element) void element.then(serve);
else {
  if (parent !== window) returnFocus();
  const slips = slipsIn(location.search);
  const opened = methods.open(settingsOf(location.search)).catch(() => {}); // the frame shows the reason
  if (slips.length > 0) void opened.then(() => messages.notice(slips.join(" ")));
}
