import { keepOffline } from "../delivery/offline";
import { mount as anatomy } from "./anatomy";
import type { App } from "./app";
import { mount as compare } from "./compare";
import { mount as editing } from "./editing";
import { mount as downloads } from "./export";
import { mount as forecast } from "./forecast";
import { mount as graphFiles } from "./graphfiles";
import { mount as help } from "./help";
import { mount as tables } from "./import";
import { mount as knobs } from "./knobs";
import { mount as lessons } from "./lessons";
import { mount as playback } from "./playback";
import { mount as room } from "./room";
import { mount as scenarios } from "./scenarios";
import { mount as share } from "./share";
import { mount as study } from "./study";
import { mount as theory } from "./theory";
import { mount as values } from "./values";

/** In the order mounted. Later file handlers and shortcuts are asked before earlier ones. */
export const features: ((app: App) => void)[] = [
  scenarios,
  playback,
  knobs,
  editing,
  anatomy,
  compare,
  study,
  values,
  theory,
  forecast,
  lessons,
  tables,
  graphFiles,
  share,
  downloads,
  room,
  help,
  (app) => keepOffline(app.player.ready.then(() => app.player.lull.next())),
];
