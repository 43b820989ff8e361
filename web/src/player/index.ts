export { type Attachment, Crash, Engine, type Place, Refusal } from "./engine";
export { Player } from "./player";
export type { Gesture, Tool } from "./pointer";
export type * from "./types";
