// The second script of embed.html: one player, driven by its element or, in a plain iframe, by its address.
import "./frame.css";
import { shareBinaries } from "../delivery/assets";
import { showLoading } from "../delivery/loading";
import { posterStep, removePoster, stopPoster } from "../delivery/poster";
import { Knobs } from "../page/knobs/knobs";
import { Player, type View } from "../player";
import { defaultView } from "../player/view";
import { Messages, messageOf } from "../ui/messages";
import { showMessages } from "../ui/report";
import { controlNames, transport } from "../ui/transport";
import { settingsOf, slipsIn } from "./address";
import { passKeys, returnFocus } from "./keys";
import type { Call, Handover, Methods, Reply, Settings } from "./protocol";
import { controlsOf, knobsOf, oneOf, openingOf, themeOf, viewOf } from "./settings";
import { borrow } from "./shelf";
import { pauseOffScreen } from "./visibility";

const element: Handover | undefined = Reflect.get(window, "handover");
// Over plain HTTP there is no SHA-256 to check a loan with, and the HTTP cache does the sharing.
if (element && isSecureContext) shareBinaries((binary, load) => borrow(element.port, binary, load));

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
  document.body.classList.remove("awaits-controls");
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

const methods: Methods = {
  open(settings, source) {
    const opened = afterOpening(() =>
      shown(async () => {
        style(settings);
        const [{ text, view, ...start }] = await Promise.all([openingOf(settings, source), player.started()]);
        const carriesOn = !player.scenario && posterStep() !== undefined && start.play && start.step === 0;
        if (carriesOn) Object.assign(start, { step: stopPoster(), arrives: true });
        stayPaused();
        await player.load(text, { ...start, view: { ...view, ...asked } });
      }),
    );
    opening = opened;
    opened.catch(removePoster);
    return opened;
  },
  style: (settings) => shown(() => style(settings)).then(checkView),
  load: (text) => stopping(() => player.load(text, { view: asked })),
  play: () => afterOpening(() => player.play()),
  pause: () => stopping(() => player.pause()),
  seek: (step) => stopping(() => player.seek(step)),
  result: () => afterOpening(() => player.result()),
};

function serve({ port, calls }: Handover): void {
  const reply = (message: Reply): void => port.postMessage(message);
  const answer = async ({ id, method, args }: Call): Promise<void> => {
    try {
      reply({ id, value: await Reflect.apply(methods[method], undefined, args) });
    } catch (cause) {
      reply({ id, failure: messageOf(cause) });
    }
  };
  port.onmessage = ({ data }: MessageEvent<Call>) => answer(data);
  for (const call of calls.splice(0)) void answer(call);
  passKeys((stroke) => reply({ stroke }));
  let height = 0;
  const askFor = (picture: number): void => {
    const needed = Math.ceil(picture + footer.offsetHeight + messages.element.offsetHeight);
    if (needed !== height) reply({ height: needed });
    height = needed;
  };
  // A poster for a phone has left its height there. The footer is filled by the next frame.
  const poster = Number.parseFloat(stage.style.getPropertyValue("--least-height"));
  if (poster) requestAnimationFrame(() => askFor(poster));
  player.on("frame", (readout) => askFor(readout.height));
}

if (element) serve(element);
else {
  if (parent !== window) returnFocus();
  const slips = slipsIn(location.search);
  const opened = methods.open(settingsOf(location.search)).catch(() => {}); // the frame shows the reason
  if (slips.length > 0) void opened.then(() => messages.notice(slips.join(" ")));
}
