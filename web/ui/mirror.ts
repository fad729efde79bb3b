import { keep } from "./browser";
import type { Link, Model } from "./link";

type Post = (message: { kept: string; channel?: string }) => void;
/** `channel` tells apart two copies that one widget keeps. `stored` hears whether the browser had room. */
type Options = { channel?: string; stored?: (hadRoom: boolean) => void };

/** Keep a copy of one of the learner's files under `key`. The kernel merges the two: see ui/mirror.py. */
export function mirror(link: Link, key: string, post: Post, { channel, stored }: Options = {}): void {
  const kept = () => JSON.stringify(keep.get(key));
  const offer = () => post(channel ? { kept: kept(), channel } : { kept: kept() });
  const elsewhere = (event: StorageEvent) => event.key === keep.prefix + key && offer();
  // Never write over what the kernel hasn't seen: another page may have just put it there.
  link.on<{ seen: string; merged: string }>(channel ?? "mirror", ({ seen, merged }) => {
    if (seen !== kept()) return offer();
    const hadRoom = keep.set(key, JSON.parse(merged));
    stored?.(hadRoom);
  });
  window.addEventListener("storage", elsewhere);
  link.on("close", () => window.removeEventListener("storage", elsewhere));
  offer();
}

/** Keep a copy of the learner's finished deals, if this widget has anything to do with them. */
export function mirrorHistory(link: Link, model: Model<{ history_key?: string }>, stored?: Options["stored"]): void {
  const key = model.get("history_key");
  const post: Post = (message) => {
    try {
      if (!link.lost) model.send(message);
    } catch {
      // The kernel has gone, which the link finds out and says for itself.
    }
  };
  if (key) mirror(link, key, post, { channel: "history", stored });
}
