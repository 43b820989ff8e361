/** A large file that is published packed. */
export interface Binary {
  url: string;
  /** Bytes as published. */
  packed: number;
  /** Bytes once expanded. */
  size: number;
  /** Of the expanded file, in base 64. */
  sha256: string;
}

/** A scenario or lesson that the site ships. */
export interface Entry {
  /** The file's name without `.json`. */
  name: string;
  title: string;
  description: string;
  url: string;
  /** The heading that a scenario stands under. */
  theme?: string;
  /** The addresses of a scenario's small picture in the menu. */
  thumbnails?: [light: string, dark: string];
  poster?: Poster;
}

/** The animations of a scenario: gzipped SVG at STEM-WIDTH-light.bin and STEM-WIDTH-dark.bin. */
export interface Poster {
  stem: string;
  wide: [width: number, height: number][];
  narrow: [width: number, height: number];
}

/** Where this release's files are: hashed addresses on a site, data URLs in the single file. */
export interface Manifest {
  engine: Binary;
  stage: Binary;
  worker: string;
  /** The stage's page on a site, and its script in the single file. */
  stageFrame: string;
  scenarios: Entry[];
  lessons: Entry[];
}

/** Each page carries the manifest of its own release, so it can never load a file of another. */
export const manifest: Manifest = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** Whether this page is hearsay.html, which holds every file inline. */
export const singleFile: boolean = manifest.worker.startsWith("data:");
