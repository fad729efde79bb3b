// Play that the browser keeps, so that a new kernel can take it up.

import { keep } from "../ui/common.js";

const SAVES_KEPT = 60;
const FINISHED_KEPT = 20;
// Shared by every table on the page, each of which has its own copy of this module.
const openTables = (window.heartsEduTables ??= new Set());

class Saves {
  constructor(link, changed) {
    // `known` is the play as this table last kept it or took it up.
    Object.assign(this, { link, changed, current: null, known: null });
    openTables.add(this);
  }

  /** Called as each scene arrives, however far behind the felt is. */
  record({ save, heading, touched, hidden }) {
    const before = this.current;
    this.current = save;
    this.link.portable = !hidden.includes("share") && save?.saved;
    if (save?.writer !== before?.writer) this.known = before ? save?.resumed : save?.saved;
    // A table that has only just opened must not push real play down the list.
    if (save?.saved && (before || touched) && (save.saved !== before?.saved || save.id !== before?.id) && !this.newer) {
      const { key, id, saved, writer, done } = save;
      this.known = saved;
      this.link.kept = this.write({ key, id, saved, writer, done, heading, speed: this.speed, at: Date.now() });
    }
    if (save?.id !== before?.id) this.tellOthers();
  }

  write(entry) {
    const all = [entry, ...keep.get("saves", []).filter(({ id }) => id !== entry.id)];
    // Counted apart, so that finished games can't push out one that is still being played.
    const room = { playing: SAVES_KEPT, finished: FINISHED_KEPT };
    return keep.set("saves", all.filter(({ done }) => room[done ? "finished" : "playing"]-- > 0));
  }

  find(id) {
    return keep.get("saves", []).find((entry) => entry.id === id);
  }

  /** This table's save, if another tab has played on from it. Tabs that share a kernel share a writer. */
  get newer() {
    const entry = this.current && this.find(this.current.id);
    return entry && entry.writer !== this.current.writer && ![this.known, this.current.saved].includes(entry.saved) ? entry : null;
  }

  /** The speed that was chosen at this table, over the one that its notebook set. */
  keepSpeed(speed) {
    this.speed = speed;
    const entry = this.current && this.find(this.current.id);
    if (entry) this.write({ ...entry, speed });
  }

  /** Saves from tables like this one that no working table on the page is using, newest first. */
  get waiting() {
    const inUse = [...openTables].filter((saves) => !saves.link.lost).map((saves) => saves.current?.id);
    return keep.get("saves", []).filter((entry) => [this.current?.key, this.current?.former].includes(entry.key) && !inUse.includes(entry.id));
  }

  forget(id) {
    keep.set("saves", keep.get("saves", []).filter((entry) => entry.id !== id));
    this.tellOthers();
  }

  tellOthers() {
    for (const saves of openTables) if (saves !== this) saves.changed();
  }

  close() {
    openTables.delete(this);
    this.tellOthers();
  }
}

const resumeLabel = ({ done }) => (done ? "See how it ended" : "Resume");

function describeSave({ heading, done, at }) {
  const when = new Date(at).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return `${done ? "Finished" : heading} (${when})`;
}

export { Saves, describeSave, resumeLabel };
