// The table's own drawers, which open beside the felt.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../ui/browser";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { type Choices, Field, Form, Menu, TextBox, Tick } from "../ui/forms";
import { Panel } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { signed } from "./felt.js";
import { NewGame } from "./new_game";
import type { Prefs } from "./prefs";
import type { SceneSeat, Seat, Speed } from "./scene";
import type { TableView } from "./table_view";

type Props = { table: TableView };

function LastTrick({ table }: Props) {
  const { last, seats } = table.scene;
  if (!last) return <p>No trick has been taken yet.</p>;
  const name = (seat: Seat | null) => seats.find((each) => each.seat === seat)?.name;
  return (
    <>
      <div class="he-last">
        {last.plays.map(([seat, code]) => (
          <div key={seat}>
            <Card code={code} />
            <small>{name(seat)}</small>
          </div>
        ))}
      </div>
      <p>{`${name(last.plays[0][0])} led. ${name(last.taker)} took it.`}</p>
    </>
  );
}

function Scores({ table }: Props) {
  const { seats, hidden, houseRules } = table.scene;
  const { from, rows, chart } = table.scene.sheet;
  const line = (label: ComponentChild, cell: (seat: SceneSeat) => ComponentChild) => (
    <tr>
      <th scope="row">{label}</th>
      {seats.map((seat) => (
        <td>{cell(seat)}</td>
      ))}
    </tr>
  );
  const number = (deal: number) =>
    hidden.includes("replay") ? (
      deal + 1
    ) : (
      <Button
        aria-label={`Watch deal ${deal + 1} again`}
        onPress={() => table.request("replay", { deal })}
      >{`${deal + 1} ▸`}</Button>
    );
  return (
    <>
      <table class="he-sheet">
        <tr>
          <th scope="col">Deal</th>
          {seats.map(({ name }) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
        {from && line("Before", ({ seat }) => signed(from[seat]))}
        {rows.map(({ scores, shooter }, deal) =>
          line(number(deal), ({ seat }) => [signed(scores[seat]), shooter === seat && <small>moon</small>]),
        )}
        {seats[0].total !== null &&
          line("Total", ({ total, place }) => [<b>{signed(total ?? 0)}</b>, <small>{place}</small>])}
      </table>
      {chart && (
        <div>
          <Button onPress={() => table.request("chart")}>Chart the game</Button>
        </div>
      )}
      <p class="he-small">
        <RichText text={houseRules} />
      </p>
    </>
  );
}

function Share({ table }: Props) {
  const code = table.shareCode;
  const box = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("A share code holds this deal and its play so far.");
  const [pasted, setPasted] = useState("");
  useLayoutEffect(() => {
    if (!code) return;
    box.current?.select();
    copyText(code.text).then((copied) => setNote(copied ? "Copied. Paste it into a message." : "Copy the code above."));
  }, [code]);
  return (
    <>
      <div class="he-row">
        <Button onPress={() => table.request("code")}>Copy share code</Button>
        {table.scene.sheet.rows.length > 0 && (
          <Button title="The finished deals, as a .hearts file" onPress={() => table.request("download")}>
            Download game
          </Button>
        )}
      </div>
      {code && <input ref={box} type="text" readOnly value={code.text} aria-label="This deal's share code" />}
      <p class="he-small" role="status">
        {note}
      </p>
      <Form class="he-row" onSend={() => table.request("open", { code: pasted })}>
        <TextBox
          required
          placeholder="Paste a code or a copied game"
          aria-label="Share code to open"
          value={pasted}
          onValue={setPasted}
        />
        <Button type="submit">Open</Button>
      </Form>
    </>
  );
}

const SPEEDS: Choices<Speed> = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
];
const DISPLAYS: Choices<Prefs["display"]> = [
  ["beginner", "Beginner"],
  ["advanced", "Advanced"],
];

function Settings({ table }: Props) {
  const { display = "beginner", large = false, fourColours = false, sounds = false } = table.prefs;
  return (
    <>
      <Field label="Speed">
        <Menu choices={SPEEDS} value={table.speed} onValue={(speed) => table.prefer({ speed })} />
      </Field>
      {!table.scene.hidden.includes("points") && (
        <Field label="Display">
          <Menu choices={DISPLAYS} value={display} onValue={(display) => table.prefer({ display })} />
        </Field>
      )}
      <Tick value={large} onValue={(large) => table.prefer({ large })}>
        Large cards
      </Tick>
      <Tick value={fourColours} onValue={(fourColours) => table.prefer({ fourColours })}>
        Four-colour deck
      </Tick>
      <Tick value={sounds} onValue={(sounds) => table.prefer({ sounds })}>
        Sounds
      </Tick>
      <p class="he-small">Slow waits for a click after each trick. Advanced hides the points until the deal is over.</p>
      <p class="he-small">Keyboard: Tab to your hand, arrow keys to pick a card, Enter to play it.</p>
    </>
  );
}

/** By the names under which Python hides them. */
export const DRAWERS = {
  last_trick: { label: "Last trick", Content: LastTrick },
  sheet: { label: "Scores", Content: Scores },
  share: { label: "Share", Content: Share },
  new_game: { label: "New game", Content: NewGame },
  settings: { label: "Settings", Content: Settings },
};
export type DrawerName = keyof typeof DRAWERS;

export function drawersOf({ scene, options }: TableView): DrawerName[] {
  const names = Object.keys(DRAWERS) as DrawerName[];
  return names.filter((name) => !scene.hidden.includes(name) && (name !== "new_game" || options.choices));
}

export function Drawer({ name, table }: Props & { name: DrawerName }) {
  const { label, Content } = DRAWERS[name];
  const close = (
    <Button aria-label="Close" onPress={() => table.openDrawer(null)}>
      ×
    </Button>
  );
  return (
    <Panel class="he-panel he-drawer" role="group" aria-label={label} tabIndex={-1} heading={[label, close]}>
      <Content table={table} />
    </Panel>
  );
}
