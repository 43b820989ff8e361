// <hearsay-player>: published as embed.js. It is all that an off-screen player costs, so it stays small.
import { deferred } from "../ui/deferred";
import { Link } from "./link";
import { fetchSource, lookAttributes, openingAttributes, type Settings, type Source } from "./protocol";
import type { HearsayPlayerElement, HearsayResult } from "./types";

const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src;

/** How near the viewport a player starts to load. */
const nearby = "300px";

const styles = `
  :host { display: block; height: max(480px, var(--least, 0px)) }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit }`;

class HearsayPlayer extends HTMLElement implements HearsayPlayerElement {
  static readonly observedAttributes = [...lookAttributes, ...openingAttributes];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #watcher = new IntersectionObserver(
    (entries) => {
      if (this.isConnected && entries.some((entry) => entry.isIntersecting)) this.#start();
    },
    { rootMargin: nearby },
  );
  #ready = deferred<void>();
  #link: Link | undefined;
  /** The player has yet to run, since its opening was refused. */
  #refused = false;

  constructor() {
    super();
    // A constructed sheet is allowed where a host's policy forbids inline styles. A browser without
    // such sheets is too old for the player, whose frame must still say so.
    if (this.#shadow.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      this.#shadow.adoptedStyleSheets = [sheet];
    } else this.#shadow.innerHTML = `<style>${styles}</style>`;
  }

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get knobs(): string | null {
    return this.getAttribute("knobs");
  }

  set knobs(paths: string | null) {
    if (paths === null) this.removeAttribute("knobs");
    else this.setAttribute("knobs", paths);
  }

  async load(text: string): Promise<void> {
    await this.#start().call("load", [text]);
    this.#refused = false;
  }

  async play(): Promise<void> {
    return this.#start().call("play", []);
  }

  async pause(): Promise<void> {
    return this.#start().call("pause", []);
  }

  async seek(step: number): Promise<void> {
    return this.#start().call("seek", [step]);
  }

  async result(): Promise<HearsayResult> {
    return this.#start().call("result", []) as Promise<HearsayResult>;
  }

  connectedCallback(): void {
    this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    this.#watcher.disconnect();
    if (!this.#link) return;
    this.#link.close();
    this.#link = undefined;
    this.#ready = deferred();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!this.#link || before === after || name === "autoplay") return;
    // The frame shows any failure.
    if (this.#refused) {
      this.#ready = deferred();
      this.#openFirst(this.#link);
    } else if (lookAttributes.some((look) => look === name))
      this.#link.call("style", [this.#settings]).catch(() => {});
    else this.#link.call("open", this.#opening()).catch(() => {});
  }

  get #site(): URL {
    return new URL(
      this.getAttribute("site")?.replace(/\/?$/, "/") ?? scriptAddress ?? "./",
      document.baseURI,
    );
  }

  get #settings(): Settings {
    const given = HearsayPlayer.observedAttributes.filter((name) => this.hasAttribute(name));
    return Object.fromEntries(given.map((name) => [name, this.getAttribute(name)]));
  }

  #start(): Link {
    if (this.#link) return this.#link;
    if (!this.isConnected) throw new Error("the player is not in a document");
    this.#watcher.disconnect();
    const [sheet] = this.#shadow.adoptedStyleSheets ?? this.#shadow.styleSheets;
    const host = (sheet.cssRules[0] as CSSStyleRule).style;
    const link = new Link(this.#site, (height) => host.setProperty("--least", `${height}px`));
    this.#link = link;
    link.frame.title = this.title || "Hearsay player";
    this.#shadow.append(link.frame);
    this.#openFirst(link);
    return link;
  }

  #openFirst(link: Link): void {
    this.#refused = false;
    link.call("open", this.#opening()).then(this.#ready.resolve, this.#ready.reject);
    // The frame shows the reason, so a page need not listen.
    this.ready.catch(() => {
      this.#refused = link === this.#link;
    });
  }

  /** Whichever side shares the scenario's origin fetches it, so that neither needs CORS headers. */
  async #opening(): Promise<[Settings, Source?]> {
    const settings = this.#settings;
    if (settings.src !== undefined) {
      const url = new URL(settings.src, document.baseURI);
      settings.src = url.href;
      const ours = url.origin === location.origin || url.origin !== this.#site.origin;
      return [settings, ours ? await fetchSource(url.href) : undefined];
    }
    if (document.readyState === "loading") {
      await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
    }
    const ownText = [...this.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const text = this.querySelector("script")?.text ?? ownText.join("");
    return [settings, text.trim() ? { text } : undefined];
  }
}

if (!customElements.get("hearsay-player")) customElements.define("hearsay-player", HearsayPlayer);
