/** `?lesson=NAME&part=N`, which follows the student so that the address can be copied. */
import type { Place } from "../../generated/share";
import { succeeds } from "../../ui/storage";

export function placeInAddress(): Pick<Place, "name" | "part"> | undefined {
  const query = new URLSearchParams(location.search);
  const name = query.get("lesson");
  return name === null ? undefined : { name, part: Number(query.get("part") ?? 1) };
}

export function showInAddress(place: Place | undefined): void {
  rewrite(({ searchParams }) => {
    searchParams.delete("lesson");
    searchParams.delete("part");
    if (place?.name === undefined) return;
    searchParams.set("lesson", place.name);
    if (place.part > 1) searchParams.set("part", String(place.part));
  });
}

/** A link to a lesson has done its work once that is open. */
export function dropLink(): void {
  rewrite((address) => {
    address.hash = "";
  });
}

function rewrite(change: (address: URL) => void): void {
  const address = new URL(location.href);
  change(address);
  if (address.href !== location.href) succeeds(() => history.replaceState(history.state, "", address));
}
