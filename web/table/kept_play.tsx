// Offering the play that the browser has kept, to a table whose kernel starts afresh.

import { Button } from "../ui/button";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { describeSave, type KeptSave, resumeLabel, type Save, Saves } from "./saves.js";
import type { Scene, Speed } from "./scene";
import type { Keeper, TableView } from "./table_view";

const LISTED = 3;

export class KeptPlay implements Keeper {
  private readonly saves: Saves;
  private table?: TableView;
  private offering = true;

  constructor(private readonly link: Link) {
    this.saves = new Saves(link, () => {
      this.table?.draw();
      this.resumeUnasked();
    });
    link.on("close", () => this.saves.close());
  }

  /** Call as each scene arrives, however far behind the felt is. */
  record(scene: Scene, save: Save | null): void {
    this.offering &&= !scene.touched;
    this.saves.record({ ...scene, save });
  }

  serve(table: TableView): void {
    this.table = table;
    this.resumeUnasked();
  }

  get speed(): Speed | undefined {
    return this.saves.speed;
  }

  set speed(speed: Speed) {
    this.saves.keepSpeed(speed);
  }

  get isBehind(): boolean {
    return Boolean(this.newer);
  }

  offers() {
    const { newer } = this;
    if (newer) {
      return (
        <Panel key="behind" tone="warn" role="alert">
          <p>
            <b>{"Play has moved on in another tab. "}</b>Nothing is lost. Catch up to go on here, or close this tab.
          </p>
          <div class="he-row">
            <Button primary onPress={() => this.resume(newer)}>
              Catch up
            </Button>
          </div>
        </Panel>
      );
    }
    // The newest save, and if that is finished, the newest that isn't.
    const waiting = this.offering && !this.saves.current?.auto ? this.saves.waiting : [];
    const offered = waiting.filter((entry, place) => place === 0 || entry === waiting.find(({ done }) => !done));
    const forget = (entry: KeptSave) => {
      this.saves.forget(entry.id);
      this.offering = offered.length > 1;
      this.table?.draw();
    };
    return offered.map((entry) => (
      <Panel key={entry.id} tone="good">
        <p>
          <b>{entry.done ? "Your last result is kept. " : "Go on where you left off? "}</b>
          {describeSave(entry)}
        </p>
        <div class="he-row">
          <Button primary onPress={() => this.resume(entry)}>
            {resumeLabel(entry)}
          </Button>
          <Button onPress={() => forget(entry)}>Forget it</Button>
        </div>
      </Panel>
    ));
  }

  earlierGames() {
    const { waiting } = this.saves;
    const newest = (done: boolean) => waiting.filter((entry) => Boolean(entry.done) === done).slice(0, LISTED);
    return [...newest(false), ...newest(true)].map((entry) => (
      <p key={entry.id} class="he-small">
        <Button onPress={() => this.resume(entry)}>{resumeLabel(entry)}</Button> {describeSave(entry)}
      </p>
    ));
  }

  /** Play from another tab that this one must take up before it moves. */
  private get newer(): KeptSave | undefined {
    return this.saves.newer ?? this.owed;
  }

  /** What a table that resumes by itself has yet to take up. */
  private get owed(): KeptSave | undefined {
    return this.offering && this.saves.current?.auto ? this.saves.waiting[0] : undefined;
  }

  private resumeUnasked(): void {
    const { owed } = this;
    if (!owed || !this.table || this.link.lost) return;
    this.offering = false;
    this.resume(owed);
  }

  private resume(entry: KeptSave): void {
    const { saved, id, speed } = this.saves.find(entry.id) ?? entry;
    this.saves.speed = speed ?? this.saves.speed;
    this.table?.request("resume", { saved, id });
    this.table?.openDrawer(null);
  }
}
