// How the explorer read a file: its grid, its games, and what the reader couldn't settle alone.

import { Button } from "../ui/button";
import { Field, Menu } from "../ui/forms";
import type { Link } from "../ui/link";
import { type CheckedSheet, Question, type ReadingChoice, SheetGrid } from "../ui/sheet_grid";

export type ReadingState = {
  question: ReadingChoice | null;
  /** The grid, while it is on show. */
  checked: CheckedSheet | null;
  isSheet: boolean;
  games: { all: string[]; number: number } | null;
};

export function Reading({ state: { question, checked, isSheet, games }, link }: { state: ReadingState; link: Link }) {
  const ways = (
    <>
      {games && games.all.length > 1 && (
        <Field label={`Which of its ${games.all.length} games`}>
          <Menu
            class="hx-games"
            choices={games.all.map((about, n) => [n + 1, `Game ${n + 1}: ${about}`])}
            value={games.number}
            onValue={(number) => link.send("game", { number })}
          />
        </Field>
      )}
      {question && <Question {...question} answer={(answer) => link.send("answer", { answer })} />}
      {isSheet && !question && (
        <div class="he-row">
          <Button primary={Boolean(checked)} onPress={() => link.send("check")}>
            {checked ? "That looks right" : "Show what was read"}
          </Button>
          {checked && games?.all.length === 1 && <span>{games.all[0]}.</span>}
        </div>
      )}
    </>
  );
  if (!checked) return ways;
  return (
    <SheetGrid checked={checked} mend={(change) => link.send("mend", change)}>
      {ways}
    </SheetGrid>
  );
}
