// The usual table, joined to a room's line, and the clock over it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../table/scene";
import { TableView } from "../table/table_view";
import { flag, Mounted } from "../ui/dom";
import type { RoomLine } from "./line";
import { useMessage } from "./use_line";

// A phone that has slept needn't watch all that it missed.
const MOST_BEHIND = 40;

/** It outlives any component, since scenes come whether or not the table is on show. */
export class LiveTable {
  readonly element = document.createElement("div");
  private view?: TableView;
  private id?: number;

  constructor(line: RoomLine) {
    line.on<{ table: number; scene: Scene }>("scene", ({ table, scene }) => {
      if (this.view && table === this.id) {
        this.view.show(scene);
        if (this.view.pacer.queue.length > MOST_BEHIND) this.view.pacer.skip();
        return;
      }
      this.view?.close();
      this.id = table;
      this.element.replaceChildren(document.createElement("div"));
      const send = (action: string, data: object) => line.send(action, { ...data, table });
      this.view = new TableView(this.element.firstChild as HTMLElement, scene, { send });
    });
    for (const kind of ["done", "lost"]) line.on(kind, () => this.view?.answered());
  }

  /** Fit the hand to its place, which may be new. */
  redraw(): void {
    this.view?.draw();
  }

  /** When time is short, the felt must show the position that the clock is running on. */
  catchUp(): void {
    if (this.view && !this.view.live) this.view.pacer.skip();
  }
}

export function TableOnShow({ table }: { table: LiveTable }) {
  useLayoutEffect(() => table.redraw(), [table]);
  return <Mounted element={table.element} />;
}

type Clock = { left: number; most: number; mine: boolean };

export function TableClock({ line, table, shown }: { line: RoomLine; table: LiveTable; shown: boolean }) {
  const [clock, setClock] = useState<(Clock & { ends: number }) | null>(null);
  const [, tick] = useState(0);
  const caughtUp = useRef<object>(null);
  useMessage<{ clock: Clock | null }>(line, "clock", ({ clock }) =>
    setClock(clock && { ...clock, ends: performance.now() + 1000 * clock.left }),
  );
  useMessage(line, "lost", () => setClock(null));
  const left = clock ? Math.max(0, Math.min(clock.most, Math.ceil((clock.ends - performance.now()) / 1000))) : 0;
  useEffect(() => {
    const timer = clock && setInterval(() => tick((n) => n + 1), 250);
    return () => clearInterval(timer ?? undefined);
  }, [clock]);
  useEffect(() => {
    if (!clock?.mine || left >= clock.most - 2 || caughtUp.current === clock) return;
    caughtUp.current = clock;
    table.catchUp();
  });
  if (!clock || !shown) return null;
  return (
    <span class="hr-clock" role="timer" data-mine={flag(clock.mine)} data-short={flag(clock.mine && left <= 5)}>
      {`${clock.mine ? "Your time" : "Clock"}: ${left} s`}
    </span>
  );
}
