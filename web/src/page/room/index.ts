/** Fitting the room: presenter mode, one panel enlarged, and light or dark whatever the system prefers. */
import "./room.css";
import { required } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import type { App } from "../app";
import { chooseTheme, chosenTheme, type Theme } from "./theme";

const presenterTextScale = 1.4;

export function mount(app: App): void {
  const { player } = app;
  const root = document.documentElement;

  const showTheme = (theme: Theme | undefined): void => {
    if (!theme) return;
    root.dataset.theme = theme;
    player.setLook({ dark: theme === "dark" });
  };
  const switchTheme = (): void => {
    const theme = player.picture.view.dark ? "light" : "dark";
    showTheme(theme);
    chooseTheme(theme);
  };
  showTheme(chosenTheme());

  const presenting = (): boolean => root.classList.contains("presenting");
  // On a small screen, larger labels would push the panels out of sight.
  const roomy = matchMedia("(width >= 1000px) and (height >= 520px)");
  const scaleText = (): void =>
    player.setLook({ textScale: presenting() && roomy.matches ? presenterTextScale : undefined });
  roomy.addEventListener("change", scaleText);
  let tabbedIn = false;
  const present = (on: boolean): void => {
    if (on === presenting()) return;
    if (on) tabbedIn = enter.matches(":focus-visible");
    root.classList.toggle("presenting", on);
    scaleText();
    if (on) scrollTo(0, 0);
    // Off every control, so that the keys reach the shortcuts. Only one who tabbed to the button goes back to it.
    (!on && tabbedIn ? enter : required("#figure")).focus({ preventScroll: true });
    // Large type is of use even where full screen is refused.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  };
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));

  const enter = iconButton("present", "Presenter mode", () => present(true));
  const leave = iconButton("close", "Leave presenter mode", () => present(false), { id: "leave" });
  app.header("view", iconButton("theme", "Switch light and dark", switchTheme), enter);
  required("main").append(leave);
  app.keys.add(["d"], "Light or dark", switchTheme);
  app.keys.add(["p"], "Presenter mode", () => present(!presenting()));
  // A clicker's start button sends these in turn. F5 must still reload an ordinary page.
  app.keys.add(["Escape", "F5"], "Leave presenter mode", () => present(false), presenting);

  const { enlarger } = player;
  const enlarged = (): boolean => enlarger.panel !== undefined;
  app.keys.add(["f"], "Enlarge each panel in turn", () => enlarger.next());
  app.keys.add(["Escape"], "Show all panels", () => enlarger.enlarge(undefined), enlarged);
}
