// The text of a scene, as an SVG element over the canvas. It is set as render/svg sets it.

import { svg } from "../ui/dom";

const anchors = ["start", "middle", "end"];
const [bold, italic, upright] = [1, 2, 4];

interface Label {
  x: number;
  y: number;
  size: number;
  color: string;
  anchor: number;
  style: number;
  text: string;
  exponent: string;
}

/** The part of an encoded scene before its shapes. */
export interface Heading {
  background: string;
  title: string;
  labels: Label[];
}

const decoder = new TextDecoder();

/** Reads what Scene.Encode in render/shape writes, as far as the labels. */
export function readHeading(scene: Uint8Array): Heading {
  const view = new DataView(scene.buffer, scene.byteOffset, scene.byteLength);
  let offset = 8; // past the width and height
  const advance = (size: number): number => {
    offset += size;
    return offset - size;
  };
  const word = (): number => view.getUint32(advance(4), true);
  const float = (): number => view.getFloat32(advance(4), true);
  const color = (): string => `#${word().toString(16).padStart(8, "0")}`;
  const text = (): string => decoder.decode(scene.subarray(advance(word()), offset));
  const label = (): Label => ({
    x: float(),
    y: float(),
    size: float(),
    color: color(),
    anchor: word(),
    style: word(),
    text: text(),
    exponent: text(),
  });
  return { background: color(), title: text(), labels: Array.from({ length: word() }, label) };
}

/** Shows labels. Most are the same from one scene to the next, and their elements are left alone. */
export class Labels {
  readonly element: SVGSVGElement = svg("svg", {
    role: "img",
    "font-family": "Helvetica, Arial, 'Liberation Sans', sans-serif",
  });
  readonly #title = this.element.appendChild(svg("title"));
  #shown = new Map<string, SVGTextElement>();

  show({ title, labels }: Heading): void {
    if (this.#title.textContent !== title) this.#title.textContent = title;
    const next = new Map<string, SVGTextElement>();
    for (const label of labels) {
      const key = Object.values(label).join("\n");
      if (!next.has(key)) next.set(key, this.#shown.get(key) ?? this.element.appendChild(setLabel(label)));
    }
    for (const [key, element] of this.#shown) {
      if (!next.has(key)) element.remove();
    }
    this.#shown = next;
  }
}

function setLabel({ x, y, size, color, anchor, style, text, exponent }: Label): SVGTextElement {
  const element = svg("text", {
    x,
    y,
    fill: color,
    "font-size": size,
    "text-anchor": anchors[anchor],
    "font-weight": style & bold ? "bold" : "normal",
    "font-style": style & italic ? "italic" : "normal",
  });
  if (style & upright) element.setAttribute("transform", `rotate(-90 ${x} ${y})`);
  element.append(text);
  if (exponent) element.append(svg("tspan", { dy: -0.4 * size, "font-size": 0.75 * size }, exponent));
  return element;
}
