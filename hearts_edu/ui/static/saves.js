// Play that the browser keeps, so that a new kernel can take it up.

const SAVES_KEPT = 60;
// Shared by every table on the page, each of which has its own copy of this module.
const openTables = (window.heartsEduTables ??= new Set());

class Saves {
  constructor(link, changed) {
    Object.assign(this, { link, changed, current: null });
    openTables.add(this);
  }

  /** Called as each scene arrives, however far behind the felt is. */
  record({ save, heading, touched, hidden }) {
    const before = this.current;
    this.current = save;
    this.link.portable = !hidden.includes("share") && !save?.done && save?.saved;
    // A table that has only just opened must not push real play down the list.
    if (save?.saved && (before || touched) && (save.saved !== before?.saved || save.id !== before?.id)) {
      const others = keep.get("saves", []).filter((entry) => entry.id !== save.id);
      const entry = { key: save.key, id: save.id, saved: save.saved, heading, at: Date.now() };
      this.link.kept = keep.set("saves", save.done ? others : [entry, ...others].slice(0, SAVES_KEPT)) && !save.done;
    }
    if (save?.id !== before?.id) this.tellOthers();
  }

  /** Saves from tables like this one that no working table on the page is using, newest first. */
  get waiting() {
    const inUse = [...openTables].filter((saves) => !saves.link.lost).map((saves) => saves.current?.id);
    return keep.get("saves", []).filter((entry) => entry.key === this.current?.key && !inUse.includes(entry.id));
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

function describeSave({ heading, at }) {
  const when = new Date(at).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return `${heading} (${when})`;
}
