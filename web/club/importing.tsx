// A sheet that was uploaded to the club, shown as it was read before its games are added.

import { Button } from "../ui/button";
import { Hint } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { type CheckedSheet, Question, type ReadingChoice, SheetGrid } from "../ui/sheet_grid";

/** From hearts_edu/club/intake.py. `turn` tells one waiting file from the next. */
export type Intake = {
  turn: number;
  checked: CheckedSheet;
  question: ReadingChoice | null;
  /** The first few games, each with any doubt about it. */
  games: [game: string, doubt: string][];
  count: number;
  remarks: string[];
  /** Why its totals must go through the form, if they must. */
  unsettled: string;
  /** How many files wait behind this one. */
  behind: number;
};

export function Importing({ intake, link }: { intake: Intake; link: Link }) {
  const { turn, checked, question, games, count, remarks, unsettled, behind } = intake;
  const send = (action: string, data = {}) => link.send(action, { turn, ...data });
  const mend = (change: object) => send("mend", { change });
  const these = count === 1 ? "this game" : `these ${count.toLocaleString("en")} games`;
  return (
    <SheetGrid key={turn} checked={checked} mend={mend}>
      {question ? (
        <Question {...question} answer={(answer) => (answer === null ? send("skip") : mend({ answer }))} />
      ) : (
        <>
          <Panel tone={unsettled ? "warn" : "info"}>
            <p>{unsettled || "Nothing from it is added yet. Check the totals:"}</p>
            <ul class="hc-found">
              {games.map(([game, doubt]) => (
                <li>
                  {game}. {doubt && <b>{doubt}</b>}
                </li>
              ))}
              {count > games.length && <li>And {(count - games.length).toLocaleString("en")} more.</li>}
            </ul>
            {remarks.map((remark) => (
              <Hint>{remark}</Hint>
            ))}
          </Panel>
          <div class="he-row">
            <Button primary onPress={() => send("take")}>
              {unsettled ? "Put its totals in the form" : `Add ${these}`}
            </Button>
            {behind > 0 && !unsettled && (
              <Button onPress={() => send("take", { all: true })}>
                Add {behind === 1 ? "both" : `all ${behind + 1}`} files
              </Button>
            )}
            <Button onPress={() => send("skip")}>Cancel</Button>
          </div>
        </>
      )}
      {behind > 0 && <Hint>{behind === 1 ? "One more file is" : `${behind} more files are`} waiting.</Hint>}
    </SheetGrid>
  );
}
