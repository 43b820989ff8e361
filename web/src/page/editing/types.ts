import type { Args } from "../../player/types";

export type * from "../../generated/edit";

export type Link = [i: number, j: number];

export type Operation = Args<"edit">;
