// The table in a notebook: its scenes come from a kernel, and the browser keeps its play.

import { connect, type Model } from "../ui/link";
import { mirrorHistory } from "../ui/mirror";
import { KeptPlay } from "./kept_play";
import type { GameChoices } from "./new_game";
import type { Save } from "./saves.js";
import type { Scene } from "./scene";
import { TableView } from "./table_view";

/** The traits of `Table` in Python. */
export interface Traits {
  scene: Scene;
  /** It changes only together with the scene. */
  save: Save | null;
  choices: GameChoices;
  history_key?: string;
}

function render({ model, el }: { model: Model<Traits>; el: HTMLElement }): () => void {
  const link = connect(model, el);
  const keeper = new KeptPlay(link);
  const record = () => keeper.record(model.get("scene"), model.get("save"));
  record();
  const table = new TableView(link.root, model.get("scene"), {
    send: link.send,
    choices: model.get("choices"),
    keeper,
  });
  keeper.serve(table);

  const arrive = () => {
    record();
    table.show(model.get("scene"));
  };
  model.on("change:scene", arrive);
  link.on("done", () => table.answered());
  link.on("lost", () => table.answered());
  link.on<{ code: string }>("code", ({ code }) => table.showCode(code));
  link.on("close", () => {
    model.off("change:scene", arrive);
    table.close();
  });
  // A bot that is slow to start waits until the table is on show.
  if (table.scene.thinking) link.send("shown");
  mirrorHistory(link, model);
  return link.close;
}

export default { render };
