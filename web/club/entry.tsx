// The club's forms for a game to play, and for the result of one that was played elsewhere.

import { useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Field, Form, Hint, Menu, Submit, TextBox, useFields } from "../ui/forms";
import { HouseRules, type RulesForm, type RuleValues } from "../ui/house_rules";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";

/** A recorded game, for a person to finish. */
export type Draft = { why: string; names: string[]; totals: number[] };
type Play = { names: string[]; bots: string; rules: RuleValues };
/** hearts-edu 0.1 kept three of the rules by these names. */
type KeptPlay = Partial<Play & { preset: string; target: string; jack: boolean }>;

const BOTS = ["Steady", "Beginner", "Lowman", "Shooter", "Strong", "Expert"].map(
  (name) => [name.toLowerCase(), name] as const,
);
const FOUR = [0, 1, 2, 3];

/** By the player's clock, since the kernel may be on the other side of the world. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function lastPlay({ presets }: RulesForm): Play {
  const last = keep.get<KeptPlay>("club:play", {});
  const older = { ...presets[last.preset ?? ""], target: last.target ?? 100, jack_of_diamonds: Boolean(last.jack) };
  return {
    names: FOUR.map((n) => last.names?.[n] ?? ""),
    bots: BOTS.find(([name]) => name === last.bots)?.[0] ?? "steady",
    rules: { ...presets.standard, ...(last.rules ?? older) },
  };
}

/** The browser remembers these choices, so that a game that was cut off is one click away. */
export function usePlay(link: Link, form: RulesForm) {
  const play = useFields(() => lastPlay(form));
  const start = (knockoutNames?: string[]) => {
    keep.set("club:play", { version: 2, ...play.fields });
    const names = knockoutNames ?? play.fields.names;
    link.send("play", { ...play.fields, names, knockout: Boolean(knockoutNames), date: today() });
  };
  return { ...play, start };
}

/** `list` is the id of the club's names. */
export function PlayForm({ play, form, list }: { play: ReturnType<typeof usePlay>; form: RulesForm; list: string }) {
  const { names } = play.fields;
  return (
    <Form onSend={play.start}>
      <p>Two to four people take turns at this screen. Each hand stays hidden until its owner asks for it.</p>
      <div class="hc-four">
        {FOUR.map((n) => (
          <Field label={`Player ${n + 1}`}>
            <TextBox
              list={list}
              placeholder={n < 2 ? "Name" : "Empty: a bot"}
              value={names[n]}
              onValue={(name) => play.change({ names: names.with(n, name) })}
            />
          </Field>
        ))}
      </div>
      <div class="hc-choices">
        <Field label="Bots">
          <Menu choices={BOTS} {...play.bind("bots")} />
        </Field>
        <HouseRules form={form} first={["target", "jack_of_diamonds"]} {...play.bind("rules")} />
      </div>
      <div class="he-row">
        <Submit>Deal the cards</Submit>
        <Hint>
          The result is saved when the game ends. A game that was cut off is offered again to the same people.
        </Hint>
      </div>
    </Form>
  );
}

/** Its boxes start again from each new `start`. The date stays, for a run of results from one evening. */
export function ResultForm({ start, link, list }: { start: Partial<Draft>; link: Link; list: string }) {
  const [date, setDate] = useState(today);
  const fresh = {
    start,
    names: FOUR.map((n) => start.names?.[n] ?? ""),
    totals: FOUR.map((n) => String(start.totals?.[n] ?? "")),
  };
  const [typed, setTyped] = useState(fresh);
  const { names, totals } = typed.start === start ? typed : fresh;
  return (
    <Form onSend={() => link.send("add", { names, totals, date })}>
      {start.why && <Panel tone="warn">{start.why} To count it, check the form and save.</Panel>}
      <p>Type each player's total at the end of the game. With two or three people, leave the other rows empty.</p>
      {FOUR.map((n) => (
        <div class="hc-pair">
          <Field label={`Name ${n + 1}`}>
            <TextBox
              list={list}
              value={names[n]}
              onValue={(name) => setTyped({ start, totals, names: names.with(n, name) })}
            />
          </Field>
          <Field label={`Total ${n + 1}`}>
            <TextBox
              type="number"
              step={1}
              value={totals[n]}
              onValue={(total) => setTyped({ start, names, totals: totals.with(n, total) })}
            />
          </Field>
        </div>
      ))}
      <div class="hf-line">
        <Field label="Date">
          <TextBox type="date" value={date} onValue={setDate} />
        </Field>
        <Submit>Save the result</Submit>
      </div>
    </Form>
  );
}
