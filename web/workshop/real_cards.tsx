// Boxes over the pack's two paper forms and any uploaded sheets. Each key is saved as it is typed.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Hint, TextBox } from "../ui/forms";
import type { Link } from "../ui/link";
import { RichText } from "../ui/rich_text";
import { SEAT_NAMES } from "../ui/words";
import type { Pack } from "./prepare";

/** Each form's filled rows. A row's first two cells are its key. */
export type Forms = Record<string, string[][]>;
type CellProps = { label: string; stored: string; faulty: boolean; save: (value: string) => void };

const SCORES = "scores.csv";
const SHOWS = "shows-of-hands.csv";
const SEATS = Object.values(SEAT_NAMES);

/** It shows what was typed until the focus has left and Python has the same, so that typing is never cut off. */
function Cell({ label, stored, faulty, save }: CellProps) {
  const [typed, setTyped] = useState("");
  const [focused, setFocused] = useState(false);
  const unanswered = useRef(false);
  if (typed.trim() === stored) unanswered.current = false;
  const shown = focused || unanswered.current ? typed : stored;
  // On each key, since a box that still has the focus at a reload reports no change.
  const type = (value: string) => {
    unanswered.current = true;
    setTyped(value);
    save(value);
  };
  const onFocus = () => {
    setTyped(shown);
    setFocused(true);
  };
  return (
    <TextBox
      aria-label={label}
      aria-invalid={faulty || undefined}
      maxLength={30}
      value={shown}
      onValue={type}
      onFocus={onFocus}
      onBlur={() => setFocused(false)}
    />
  );
}

type Props = { pack: Pack; forms: Forms; notes: string[]; link: Link; children: ComponentChildren };

/** `children` stand beside "Add a table". */
export function RealCards({ pack, forms, notes, link, children }: Props) {
  const used = (forms[SCORES] ?? []).filter((row) => row.slice(2).some(Boolean)).map(([table]) => table);
  const [added, setAdded] = useState(used.length ? [] : ["1", "2"]);
  // A table stays once it has been shown, even if its last box is emptied.
  const shown = useRef<string[]>([]);
  const tables = [...new Set([...shown.current, ...added, ...used])];
  shown.current = tables;
  const addTable = () => {
    let number = 1;
    while (tables.includes(String(number))) number += 1;
    setAdded([...added, String(number)]);
  };

  const cell = (form: string, key: [string, string], column: number, label: string) => {
    const place = form === SCORES ? `(table ${key[0]}, deal ${key[1]})` : `(deal ${key[0]}, choice ${key[1]})`;
    return (
      <Cell
        label={label}
        stored={forms[form]?.find((row) => row[0] === key[0] && row[1] === key[1].toLowerCase())?.[column] ?? ""}
        faulty={notes.some((words) => words.includes(place))}
        save={(value) => link.send("type", { form, key, column, value })}
      />
    );
  };
  const row = (table: string, deal: string, label: string) => (
    <tr>
      <th scope="row">{label}</th>
      {SEATS.map((seat, place) => (
        <td>{cell(SCORES, [table, deal], place + 2, `Table ${table}, ${label}, ${seat}`)}</td>
      ))}
    </tr>
  );
  return (
    <>
      <b>Scores</b>
      <Hint>
        Type all four scores of a deal, as they were written down. Names are optional. Uploaded sheets show here too, to
        be corrected. Everything is saved as you go.
      </Hint>
      <div class="hw-grids">
        {tables.map((table) => (
          <table key={table} class="hw-grid">
            <tbody>
              <tr>
                {[`Table ${table}`, ...SEATS].map((words) => (
                  <th scope="col">{words}</th>
                ))}
              </tr>
              {row(table, "names", "Names")}
              {pack.choices.map((_, place) => row(table, String(place + 1), `Deal ${place + 1}`))}
            </tbody>
          </table>
        ))}
      </div>
      <div class="he-row">
        <Button onPress={addTable}>Add a table</Button>
        {children}
      </div>
      <b>Shows of hands</b>
      <Hint>Ask each deal's question from the handout, and type how many hands go up for each choice.</Hint>
      {pack.choices.map((choices, place) => (
        <div class="hw-show">
          <b>Deal {place + 1}</b>
          {Object.entries(choices).map(([letter, cards]) => (
            // biome-ignore lint/a11y/noLabelWithoutControl: the control is the cell
            <label>
              <RichText text={`${letter} ${cards}`} />
              {cell(SHOWS, [String(place + 1), letter], 3, `Deal ${place + 1}, hands for ${letter}`)}
            </label>
          ))}
        </div>
      ))}
    </>
  );
}
