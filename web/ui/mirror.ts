import { keep } from "./browser";
import type { Link } from "./link";

/** Keep a copy of lesson progress under `key`. The kernel merges the two: see course/mirror.py. */
export function mirror(link: Link, key: string, post: (message: { kept: string }) => void): void {
  const kept = () => JSON.stringify(keep.get(key));
  const offer = () => post({ kept: kept() });
  const elsewhere = (event: StorageEvent) => event.key === keep.prefix + key && offer();
  // Never write over what the kernel hasn't seen: another page may have just put it there.
  link.on<{ seen: string; merged: string }>("mirror", ({ seen, merged }) => {
    if (seen === kept()) keep.set(key, JSON.parse(merged));
    else offer();
  });
  window.addEventListener("storage", elsewhere);
  link.on("close", () => window.removeEventListener("storage", elsewhere));
  offer();
}
