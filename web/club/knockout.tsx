// The club's knockouts: the form for a draw, and each stage's tables.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { flag } from "../ui/dom";
import { keyOf } from "../ui/form_page";
import { Field, Form, Hint, Menu, Submit, TextArea, TextBox, useFields } from "../ui/forms";
import type { Link } from "../ui/link";
import { today } from "./entry";
import { CorrectButton, type Entry } from "./games";

type Table = { names: string[]; totals: (number | null)[]; through: string[]; verdict: string; entry: Entry | null };
export type Knockout = { name: string; champion: string | null; stages: { title: string; tables: Table[] }[] };
type Actions = { link: Link; play: (names: string[]) => void; correct: (entry: Entry) => void };

const GOING_THROUGH = [
  [2, "The best two"],
  [1, "Only the best"],
] as const;

function DrawForm({ everyone, link, hidden }: { everyone: string[]; link: Link; hidden: boolean }) {
  const { fields, bind, change } = useFields({ people: "", advance: 2, name: "" });
  return (
    <Form onSend={() => link.send("draw", fields)} hidden={hidden}>
      <Field label="Who is playing? Put each name on its own line, or commas between them">
        <TextArea rows={6} {...bind("people")} />
      </Field>
      <div>
        <Button onPress={() => change({ people: everyone.join("\n") })}>Fill in everyone in the club</Button>
      </div>
      <div class="hf-line">
        <Field label="Who goes through from each table">
          <Menu choices={GOING_THROUGH} {...bind("advance")} />
        </Field>
        <Field label="Name of the knockout">
          <TextBox placeholder="Optional" {...bind("name")} />
        </Field>
      </div>
      <div>
        <Submit>Make the draw</Submit>
      </div>
      <Hint>The best on the ladder are kept apart. Bots fill short tables, and never go through.</Hint>
    </Form>
  );
}

/** One table's result, or boxes for it. */
function TableCard({ table, number, link, play, correct }: { table: Table; number: number } & Actions) {
  const { names, through } = table;
  const [totals, setTotals] = useState(names.map((_, n) => String(table.totals[n] ?? "")));
  const open = !through.length;
  return (
    <Form aria-label={`Table ${number}`} onSend={() => link.send("settle", { names, totals, date: today() })}>
      <b>Table {number}</b>
      {names.map((name, n) => (
        <div class="hc-seat" data-through={flag(through.includes(name))} data-bot={flag(name === "Bot")}>
          <span>{name}</span>
          {open ? (
            <TextBox
              type="number"
              step={1}
              aria-label={`${name}'s total`}
              placeholder={name === "Bot" ? "If any" : ""}
              value={totals[n]}
              onValue={(total) => setTotals(totals.with(n, total))}
            />
          ) : (
            <span>{table.totals[n]}</span>
          )}
        </div>
      ))}
      <Hint>{table.verdict}</Hint>
      <div class="he-row">
        {open && <Submit>Save totals</Submit>}
        {open && <Button onPress={() => play(names)}>Play on this screen</Button>}
        {table.entry && <CorrectButton entry={table.entry} correct={correct} />}
      </div>
    </Form>
  );
}

const Bracket = ({ knockout: { name, champion, stages }, ...actions }: { knockout: Knockout } & Actions) => (
  <div class="hf-stack">
    <div class="hc-heading">
      {name}
      {champion && `: won by ${champion}`}
    </div>
    {stages.toReversed().map(({ title, tables }) => (
      <div key={title} class="hf-stack">
        <div class="he-title">{title}</div>
        <div class="hc-tables">
          {tables.map((table, n) => (
            <TableCard key={keyOf(n, table)} table={table} number={n + 1} {...actions} />
          ))}
        </div>
      </div>
    ))}
    {!champion && (
      <div class="he-row">
        <Button onPress={() => actions.link.send("call_off")}>Call off the knockout</Button>
        <Hint>
          Games on this screen use the bots and house rules chosen under Play. To go on with one that was cut off, press
          its Play on this screen again.
        </Hint>
      </div>
    )}
  </div>
);

/** The form is under any finished knockout, so that its winner is the first thing seen. */
export const Knockouts = ({
  all,
  heldUp,
  everyone,
  ...actions
}: { all: Knockout[]; heldUp: string; everyone: string[] } & Actions) => (
  <>
    {heldUp && (
      <div class="he-row">
        <p>{heldUp} goes on once its bad row is corrected, above.</p>
        <Button onPress={() => actions.link.send("call_off")}>Call off the knockout</Button>
      </div>
    )}
    {all.map((knockout) => (
      <Bracket key={knockout.name} knockout={knockout} {...actions} />
    ))}
    <DrawForm everyone={everyone} link={actions.link} hidden={Boolean(heldUp) || all.some((each) => !each.champion)} />
  </>
);
