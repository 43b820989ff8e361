/** The knobs: at the head of the side column, or under the transport where there is one column. */
import "./page.css";
import { required } from "../../ui/dom";
import type { App } from "../app";
import { Knobs } from "./knobs";

export function mount(app: App): void {
  const oneColumn = matchMedia("(width < 1000px), (height < 520px)");
  const knobs = new Knobs(app.player, (notice) => app.notice(notice), oneColumn);
  const place = (): void => required(oneColumn.matches ? "#playback" : "#knobs").append(knobs.element);
  oneColumn.addEventListener("change", place);
  place();
  knobs.choose([]);

  // A section that opens needs the whole column, and the knobs stay a scroll away.
  const makeRoom = ({ target }: Event): void => {
    const side = required("#side");
    if (target instanceof Element && target.matches(".section[open]"))
      side.scrollTop = Math.max(side.scrollTop, required("#knobs").offsetHeight);
  };
  required("#sections").addEventListener("toggle", makeRoom, { capture: true });
}
