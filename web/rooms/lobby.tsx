// Where a person waits, or chooses a seat.

import type { Seat } from "../table/scene";
import { Button } from "../ui/button";
import { flag } from "../ui/dom";
import { Hint } from "../ui/forms";
import { RichText } from "../ui/rich_text";
import { capital, SEAT_NAMES } from "../ui/words";
import type { ListedTable, LobbyState, RoomState, SectionProps } from "./sections";
import { SureButton } from "./sure_button";

type Left = { table: number; seat: Seat }[];

export function aboutRoom({ room }: RoomState): string {
  return [
    `${capital(room.kind)} room, ${room.advanced ? "Advanced" : "Beginner"} display.`,
    room.about,
    room.clock > 0 && `${room.clock} seconds a card.`,
    room.rated && "Games of four people are rated.",
    room.same_deals && "Every table plays the same deals.",
  ]
    .filter(Boolean)
    .join(" ");
}

function LobbyTable({ table, state, line }: { table: ListedTable } & SectionProps) {
  const { me, room } = state;
  const isMine = me?.table?.id === table.id;
  const left = (state.activities.lobby as { left: Left } | undefined)?.left ?? [];
  const bots = table.seats.filter(({ id }) => id === null).length;
  const offer = (seat: Seat) => {
    if (left.some((each) => each.table === table.id && each.seat === seat)) return "Go back";
    return room.choose_seats && !table.begun && !me?.table?.fixed ? "Sit here" : null;
  };
  return (
    <section class="hr-card" aria-label={`Table ${table.number}`} data-mine={flag(isMine)}>
      <h3>
        {`Table ${table.number}`} <small>{table.over ? "finished" : table.begun ? "playing" : "waiting"}</small>
      </h3>
      <ul class="hr-seats">
        {table.seats.map(({ seat, name }) => (
          <li key={seat}>
            <small>{SEAT_NAMES[seat]}</small>
            {name !== null && <b>{name}</b>}
            {name === null && offer(seat) && (
              <Button
                aria-label={`${offer(seat)}: ${SEAT_NAMES[seat]}`}
                onPress={() => line.send("sit", { table: table.id, seat })}
              >
                {offer(seat)}
              </Button>
            )}
            {name === null && !offer(seat) && <i>bot</i>}
          </li>
        ))}
      </ul>
      {isMine && room.choose_seats && (
        <div class="he-row">
          <Button primary onPress={() => line.send("start")}>
            {bots ? `Start with ${bots === 1 ? "a bot" : `${bots} bots`}` : "Start the game"}
          </Button>
          <Button onPress={() => line.send("stand")}>Stand up</Button>
        </div>
      )}
    </section>
  );
}

export function Lobby({ lobby, state, line }: { lobby: LobbyState } & SectionProps) {
  const { me, room } = state;
  const rank = (table: ListedTable) => (table.id === me?.table?.id ? 0 : table.begun ? 2 : 1);
  const waiting = lobby.people.filter(({ here, id }) => here && id !== me?.id).map(({ name }) => name);
  const isFull = lobby.tables.some(({ id, seats }) => id === me?.table?.id && seats.every(({ name }) => name));
  const seated = isFull
    ? "Your table is full. Any of you can start."
    : "Wait for others to sit down, or start now. Bots take the empty seats.";
  const [chosen, given] = me?.table
    ? [seated, "The host will start your table."]
    : [lobby.tables.length ? "Take a seat, or open a table." : "Open a table.", "The host will give you a seat."];
  return (
    <div class="hf-stack">
      <p role="status">
        <b>{room.choose_seats ? chosen : given}</b>
      </p>
      {room.choose_seats && !me?.table && (
        <div>
          <Button primary onPress={() => line.send("sit")}>
            Open a new table
          </Button>
        </div>
      )}
      <div class="hr-cards-grid">
        {[...lobby.tables]
          .sort((one, other) => rank(one) - rank(other))
          .map((table) => (
            <LobbyTable key={table.id} table={table} state={state} line={line} />
          ))}
      </div>
      {waiting.length > 0 && <Hint>{`Also without a seat: ${waiting.join(", ")}.`}</Hint>}
      <Hint>
        <RichText text={aboutRoom(state)} />
      </Hint>
      {!me?.table && <SureButton label="Leave the room" sure="Yes, leave" onPress={() => line.send("leave")} />}
    </div>
  );
}
