// The host's lists of tables and of people.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Form, Hint, Menu, TextBox } from "../ui/forms";
import { SEAT_NAMES } from "../ui/words";
import { TableCard } from "./board";
import type { RoomLine } from "./line";
import { isListed, type ListedPerson, type LobbyState } from "./sections";
import { SureButton } from "./sure_button";

type Props = { lobby: LobbyState; line: RoomLine };

export function HostTables({ lobby: { tables, people }, line }: Props) {
  const isFree = ({ here, table }: ListedPerson) =>
    here && (table === null || tables.some(({ number, over, fixed }) => number === table && over && !fixed));
  const waiting = tables.some(({ begun }) => !begun);
  return (
    <section class="hf-stack" aria-label="Tables">
      <h2>Tables</h2>
      <div class="he-row">
        <Button disabled={!people.some(isFree)} onPress={() => line.send("seat_everyone")}>
          Seat everyone
        </Button>
        <Button primary={waiting} disabled={!waiting} onPress={() => line.send("start_all")}>
          Start every table
        </Button>
      </div>
      {tables.length === 0 && <Hint>There is no table yet.</Hint>}
      <div class="hr-cards-grid">
        {tables.filter(isListed).map((table) => {
          const ask = (action: string) => () => line.send(action, { table: table.id });
          return (
            <TableCard key={table.id} table={table}>
              <div class="he-row">
                {!table.begun && <Button onPress={ask("start")}>Start</Button>}
                {table.between && <Button onPress={ask("next_deal")}>Next deal</Button>}
                {!table.fixed && <SureButton label="Close" sure="Yes, close it" onPress={ask("close_table")} />}
              </div>
            </TableCard>
          );
        })}
      </div>
    </section>
  );
}

function PersonRow({ person, lobby, line }: Props & { person: ListedPerson }) {
  const [typed, setTyped] = useState<string | null>(null);
  const [invited, setInvited] = useState(false);
  if (person.here && invited) setInvited(false);
  const { id, name, here } = person;
  const ask = (action: string, data = {}) => line.send(action, { person: id, ...data });
  const table = lobby.tables.find(({ number }) => number === person.table);
  const own = table?.seats.find((seat) => seat.id === id);
  // Listing every free seat for every person would be slow in a big room, so the menu fills when it is reached.
  const [reached, setReached] = useState(false);
  const free = (reached ? lobby.tables : [])
    .filter(({ over, fixed }) => !over && !fixed)
    .flatMap((each) =>
      each.seats
        .filter((seat) => seat.id === null)
        .map(({ seat }) => [`${each.id} ${seat}`, `Table ${each.number}, ${SEAT_NAMES[seat]}`] as const),
    );
  const place = own ? `Table ${person.table}, ${SEAT_NAMES[own.seat]}` : "No seat";
  const choices = [
    ["", place],
    ...(own ? [["none", "No seat"] as const] : []),
    ["new", "A new table"],
    ...free,
  ] as const;
  const move = (choice: string) => {
    const [to, seat] = choice.split(" ");
    if (choice === "none") ask("unseat");
    else if (choice) ask("seat", choice === "new" ? {} : { table: Number(to), seat });
  };
  const rename = () => ask("rename", { name: typed }) && setTyped(null);
  return (
    <li aria-label={name}>
      {typed === null ? (
        <span>
          <b>{name}</b> {!here && <small>away</small>}
        </span>
      ) : (
        <Form class="he-row" onSend={rename}>
          <TextBox required aria-label={`New name for ${name}`} value={typed} onValue={setTyped} />
          <Button type="submit">Save</Button>
        </Form>
      )}
      {!table?.fixed && (
        <Menu<string>
          aria-label={`Seat for ${name}`}
          choices={choices}
          value=""
          onValue={move}
          onFocus={() => setReached(true)}
          onPointerEnter={() => setReached(true)}
        />
      )}
      <Button onPress={() => setTyped(typed === null ? name : null)}>{typed === null ? "Rename" : "Cancel"}</Button>
      {!here && <Button onPress={() => setInvited(ask("invite_back"))}>Let back in</Button>}
      {!here && table?.begun && !table.over && !table.fixed && !own?.standIn && (
        <Button onPress={() => ask("stand_in")}>Bot stands in</Button>
      )}
      <SureButton label="Remove" sure="Yes, remove" onPress={() => ask("remove")} />
      {invited && <Hint>{`For two minutes, any phone that joins as ${name} takes this place.`}</Hint>}
    </li>
  );
}

export function HostPeople({ lobby, line }: Props) {
  return (
    <section class="hf-stack" aria-label="People">
      <h2>{`People (${lobby.people.length})`}</h2>
      {lobby.people.length === 0 && <Hint>Nobody has joined yet.</Hint>}
      <ul class="hr-people">
        {lobby.people.map((person) => (
          <PersonRow key={person.id} person={person} lobby={lobby} line={line} />
        ))}
      </ul>
    </section>
  );
}
