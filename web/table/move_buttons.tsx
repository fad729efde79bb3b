import { Button } from "../ui/button";
import { RichText } from "../ui/rich_text";
import { cardText } from "./felt.js";
import type { TableView } from "./table_view";

/** The buttons beside the status line, for whatever the table awaits. */
export function MoveButtons({ table }: { table: TableView }) {
  const { scene } = table;
  const cards = scene.hand.filter((code) => table.hand.selected.has(code));
  const button = (label: string, onPress: () => void, ready = true) => (
    <Button primary disabled={!ready} onPress={onPress}>
      <RichText text={label} />
    </Button>
  );
  switch (table.awaits) {
    case "click":
      return button("Next trick", () => table.pacer.hurry());
    case "uncover":
      return button(`I'm ${scene.mover}: show my cards`, () => table.move("uncover"));
    case "pass":
      return button(`Pass ${scene.passing}`, () => table.move("pass", { cards }), cards.length === 3);
    case "play":
      if (!scene.confirm) return null;
      return button(["Play", ...cards.map(cardText)].join(" "), () => table.move("play", { cards }), cards.length > 0);
    case "moon":
      return (
        <>
          {button("Add 26 to the others", () => table.move("moon", { choice: "add" }))}
          {button("Take 26 off my total", () => table.move("moon", { choice: "subtract" }))}
        </>
      );
    default:
      return null;
  }
}
