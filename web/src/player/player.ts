import type { Answer } from "./engine";
import { Enlarger } from "./enlarger";
import { Lull } from "./lull";
import { Pointer, type Tool } from "./pointer";
import { Run } from "./run";
import { Screen } from "./screen";
import type { Hit, Look, Point, Readout } from "./types";
import { Zoom } from "./zoom";

/** A run and its picture in a host element. The page and the embedded player each have one. */
export class Player extends Run {
  /** The numbers of the picture on screen. */
  readout: Readout | undefined;
  /** A multiple of the usual pace of playback. */
  speed = 1;
  readonly zoom: Zoom;
  readonly enlarger: Enlarger;
  readonly lull = new Lull();

  #keepsTime = true;
  readonly #screen: Screen;
  readonly #pointer: Pointer;

  constructor(host: HTMLElement) {
    super();
    this.on("status", (status) => this.lull.note(status));
    this.#screen = new Screen(host, this.life.signal, {
      status: () => (this.#keepsTime ? this.status : { ...this.status, playing: false }),
      frame: (format, seconds) => this.#frame(format, seconds),
      shown: (readout) => {
        this.readout = readout;
        this.emit("frame", readout);
      },
      problem: (problem) => this.emit("problem", problem),
      notice: (text) => this.emit("notice", text),
    });
    this.zoom = new Zoom(this, host, this.life.signal);
    this.enlarger = new Enlarger(this, host, this.life.signal, () => this.#screen.redraw());
    this.#pointer = new Pointer(host, this.life.signal, {
      hit: (at) => this.hit(at),
      hover: (pointer) => this.setLook({ pointer }),
      spare: (gesture) => this.zoom.drag(gesture),
      tap: ({ node }) => {
        if (node >= 0) this.setView({ chosen: node === this.view.chosen ? -1 : node });
      },
    });
    this.#startPainter();
  }

  /** Says whether nobody can see the player. One that comes back takes up what it released. */
  setAway(away: boolean): void {
    this.#screen.setAway(away);
    if (!away) this.#startPainter();
  }

  /** Gives back the painter of a player that is away and, if the run is at rest, the engine. */
  async release(): Promise<void> {
    await this.#screen.release();
    const { playing, seeking, halt } = this.status;
    // A new engine would stop short of a divergence, and forget it.
    if (!playing && seeking === null && halt?.cause !== "diverged") this.connection.release();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.emit("speed", speed);
  }

  /** Resolves once there is an engine to give a scenario to. */
  async started(): Promise<void> {
    await this.connection.started();
  }

  /** Sets whether playback follows the wall clock. If not, only `playFor` moves it. */
  keepTime(keeps: boolean): void {
    this.#keepsTime = keeps;
    this.redraw();
  }

  /** Lets playback go on by exactly so many seconds, however long the engine needs for them. */
  async playFor(seconds: number): Promise<void> {
    const time = { seconds, speed: this.speed, anatomy: this.view.anatomy };
    this.update(await this.call("advance.fully", time));
    this.redraw();
  }

  /** Changes part of the look; `undefined` takes a field away. */
  setLook(change: Look): void {
    this.#screen.setLook(change);
  }

  /** The picture on screen, as the arguments that Session.picture takes. */
  get picture(): { view: Look; anatomy: boolean; forecast: string[] } {
    const { chosen, zoom, fiedler, anatomy, forecast } = this.view;
    const panels = this.enlarger.panel ? [this.enlarger.panel] : this.view.panels;
    const view = { ...this.#screen.look, chosen, panels, zoom, fiedler };
    return { view, anatomy, forecast };
  }

  /** Draws what another engine's "forecast.work" gave, or with null takes the forecast away. */
  async showForecast(parcel: Uint8Array | null): Promise<void> {
    await this.call("forecast.show", {}, parcel ?? undefined);
    this.redraw();
  }

  /** What lies at a position in the host. */
  async hit(at: Point): Promise<Hit> {
    return (await this.connection.request("hit", { ...this.picture, at })).value;
  }

  /** Offers each press on the picture to a tool. Returns the function that removes it. */
  addTool(tool: Tool): () => void {
    return this.#pointer.addTool(tool);
  }

  protected redraw(): void {
    if (this.status.seeking === null) this.#screen.redraw();
    else this.#screen.redrawLater();
  }

  /** After the engine, which can give a live picture without it, and after any first seek. */
  #startPainter(): void {
    const turn = this.connection.started().then(() => this.lull.next());
    this.attempt(turn.then(() => this.#screen.start()));
  }

  async #frame(format: string, seconds: number): Promise<Answer<Readout>> {
    const engine = await this.connection.started();
    const { picture, speed } = this;
    const { anatomy } = picture;
    // The two commands travel together. The run moves on after its picture is made, and so works while
    // the page paints; slow motion has nothing to work on, and moves first.
    const advance = (): void => {
      if (seconds > 0) engine.call("advance", { seconds, speed, anatomy }).catch(() => {});
    };
    if (anatomy) advance();
    const drawn = engine.request("frame", { ...picture, format });
    if (!anatomy) advance();
    const answer = await drawn;
    this.update(answer.value.status);
    return answer;
  }
}
