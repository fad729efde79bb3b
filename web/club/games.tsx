// The club's list of games, and the form that corrects one.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { DataTable, Field, Form, Hint, Submit, TextBox, useFields } from "../ui/forms";
import type { Link } from "../ui/link";
import { NO_GAMES } from "./standings";

/** A row of the club's file, as it is written. Python checks `game` against its `number` before any change. */
export type Entry = {
  number: number;
  game: string;
  bad: boolean;
  names: string[];
  totals: string[];
  date: string;
  knockout: string;
  stage: string;
  advance: string;
  table: string;
};
type Correcting = { correct: (entry: Entry) => void };

const MOST_LISTED = 100;

export const CorrectButton = ({ entry, correct }: { entry: Entry } & Correcting) => (
  <Button aria-label={`Correct game ${entry.number}`} onPress={() => correct(entry)}>
    Correct
  </Button>
);

const TakeOut = ({ entry: { number, game }, link }: { entry: Entry; link: Link }) => (
  <Button aria-label={`Take out game ${number}`} onPress={() => link.send("remove", { number, game })}>
    Take out
  </Button>
);

export function Games({ games, link, correct }: { games: Entry[]; link: Link } & Correcting) {
  const [wanted, setWanted] = useState("");
  if (!games.length) return <Hint>{NO_GAMES}</Hint>;
  const about = ({ date, knockout }: Entry) => [date, knockout].filter(Boolean).join(", ");
  const words = wanted.toLowerCase().split(/[\s,]+/);
  const fits = (entry: Entry) => {
    const text = `game ${entry.number} ${entry.game} ${about(entry)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  // A bad row, or the game of the very number typed, comes first, however old it is.
  const rank = (entry: Entry) => (words.includes(String(entry.number)) ? 0 : entry.bad ? 1 : 2);
  const found = games.filter(fits).toSorted((one, other) => rank(one) - rank(other));
  const rows = found.slice(0, MOST_LISTED).map((entry) => ({
    key: `${entry.number} ${entry.game}`,
    cells: [
      entry.number,
      [entry.bad && <b class="hc-bad">Bad row: </b>, entry.game, <Hint>{about(entry)}</Hint>],
      <div class="he-row">
        <CorrectButton entry={entry} correct={correct} />
        <TakeOut entry={entry} link={link} />
      </div>,
    ],
  }));
  return (
    <>
      {(wanted || games.length > 10) && (
        <Field label="Find a game by its number, names or date">
          <TextBox value={wanted} onValue={setWanted} />
        </Field>
      )}
      <DataTable label="Games" headings={["Game", "Final totals", "Mistyped?"]} rows={rows} />
      {found.length > MOST_LISTED && (
        <Hint>
          These are the latest {MOST_LISTED} of {found.length}. Find an earlier one with the box above.
        </Hint>
      )}
      {!found.length && <Hint>No game fits that.</Hint>}
    </>
  );
}

/** Its boxes take any text, so that a bad row shows as it was written. `list` is the id of the club's names. */
export function CorrectForm({
  entry,
  link,
  list,
  close,
}: {
  entry: Entry;
  link: Link;
  list: string;
  close: () => void;
}) {
  const { fields, bind, change } = useFields({ ...entry, to: String(entry.number) });
  const { names, totals } = fields;
  const heading = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const title = `Correct game ${entry.number}`;
  return (
    <Form aria-label={title} onSend={() => link.send("correct", fields)}>
      <div ref={heading} class="he-title" tabIndex={-1}>
        {title}
        {entry.knockout && `, in ${entry.knockout}`}
      </div>
      {names.map((name, n) => (
        <div class="hc-pair">
          <Field label={`Name ${n + 1}`}>
            <TextBox list={list} value={name} onValue={(text) => change({ names: names.with(n, text) })} />
          </Field>
          <Field label={`Total ${n + 1}`}>
            <TextBox value={totals[n]} onValue={(text) => change({ totals: totals.with(n, text) })} />
          </Field>
        </div>
      ))}
      <div class="hf-line">
        <Field label="Date">
          <TextBox size={12} {...bind("date")} />
        </Field>
        <Field label="Game number">
          <TextBox size={6} inputMode="numeric" {...bind("to")} />
        </Field>
      </div>
      <Hint>Games are rated in the order of their numbers. Change this one's to move it.</Hint>
      {entry.bad && entry.knockout && (
        <div class="hf-line">
          <Field label="Knockout (empty for none)">
            <TextBox {...bind("knockout")} />
          </Field>
          <Field label="Stage">
            <TextBox size={4} {...bind("stage")} />
          </Field>
          <Field label="How many go through">
            <TextBox size={4} {...bind("advance")} />
          </Field>
        </div>
      )}
      {entry.knockout && !entry.bad && (
        <Hint>If this changes who goes through, later tables are drawn again. Games already played still count.</Hint>
      )}
      <div class="he-row">
        <Submit>Save the correction</Submit>
        <Button onPress={close}>Cancel</Button>
        {(entry.bad || entry.totals.some(Boolean)) && <TakeOut entry={entry} link={link} />}
      </div>
    </Form>
  );
}
