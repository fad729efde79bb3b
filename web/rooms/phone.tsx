// A person's page: joining, the lobby, and their table.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { Field, Form, Submit, TextBox, useFields } from "../ui/forms";
import { Panel } from "../ui/panel";
import { putRoomInLink, roomOfLink, tab } from "./address";
import { PhoneClub } from "./club";
import type { RoomLine } from "./line";
import { LiveTable, TableClock, TableOnShow } from "./live_table";
import { Lobby } from "./lobby";
import { type Dismissal, startPage } from "./page";
import { PhonePoll } from "./poll";
import { isTakenOver, type LobbyState, type RoomState, type Section, type SectionProps } from "./sections";
import { SureButton } from "./sure_button";
import { useLatest, useMessage } from "./use_line";

const SECTIONS: Section[] = [PhonePoll, PhoneClub];

type Ticket = { room: string; secret: string };
type Typed = { room: string; name: string };

const tidy = (code: string) => code.replace(/[\s-]/g, "").toUpperCase();

/** A tab's own secret comes first, so that two tabs can be two people. */
function ticketFor(code: string): Ticket | null {
  const room = tidy(code);
  const secret = tab.get(room) || keep.get<string>(`room:${room}`, "");
  return secret ? { room, secret } : null;
}

function keepTicket({ room, secret }: Ticket): void {
  tab.set(room, secret);
  keep.set(`room:${room}`, secret);
  keep.set("room", room);
}

function JoinForm({ note, join }: { note: string; join: (typed: Typed) => void }) {
  const { fields, bind } = useFields({ room: roomOfLink(), name: "" });
  return (
    <Form class="hf-form hr-join" onSend={() => join(fields)}>
      <h1>Join a game of Hearts</h1>
      {note && <p role="status">{note}</p>}
      <Field label="Room code">
        <TextBox required maxLength={20} autocapitalize="characters" {...bind("room")} />
      </Field>
      <Field label="Your name" help="Everyone in the room will see it.">
        <TextBox required maxLength={100} autocapitalize="words" {...bind("name")} />
      </Field>
      <Submit>Join</Submit>
    </Form>
  );
}

function Leaving({ state: { me, room }, line }: SectionProps) {
  const table = me?.table;
  const stand = () => line.send("stand");
  if (!table || table.fixed) return null;
  if (table.over) return <Button onPress={stand}>Back to the lobby</Button>;
  return room.choose_seats ? <SureButton label="Leave the table" sure="Yes, give up my seat" onPress={stand} /> : null;
}

function Phone({ line }: { line: RoomLine }) {
  const table = useMemo(() => new LiveTable(line), [line]);
  const [state, setState] = useState<RoomState | null>(null);
  const [dismissal, setDismissal] = useState<Dismissal | null>(null);
  const lobby = useLatest<LobbyState>(line, "lobby");
  const [ticket, setTicket] = useState(() => ticketFor(roomOfLink() || keep.get("room", "")));
  const hello = useRef<Ticket | Typed | null>(ticket);
  const call = (who: Ticket | Typed) => {
    hello.current = who;
    setDismissal(null);
    line.call(() => ({ role: "person", ...hello.current }));
  };
  useLayoutEffect(() => void (ticket && call(ticket)), []);
  useMessage<RoomState>(line, "state", setState);
  useMessage<Ticket>(line, "welcome", ({ room, secret }) => {
    hello.current = { room, secret };
    setTicket({ room, secret });
    keepTicket({ room, secret });
    putRoomInLink(room);
  });
  // A name or a code that was refused isn't tried again unasked.
  useMessage(line, "error", () => !line.isOpen && !ticket && line.hangUp());
  useMessage<Dismissal>(line, "dismissed", (heard) => {
    setDismissal(heard);
    setState(null);
    if (heard.why !== "gone" || !ticket) return;
    tab.set(ticket.room, "");
    if (keep.get(`room:${ticket.room}`) === ticket.secret) keep.set(`room:${ticket.room}`, "");
    setTicket(null);
  });

  if (!ticket) return <JoinForm note={dismissal?.why === "gone" ? dismissal.text : ""} join={call} />;
  if (dismissal) {
    return (
      <Panel heading={dismissal.text}>
        <div class="he-row">
          <Button primary onPress={() => call(ticket)}>
            Play here instead
          </Button>
          <Button onPress={() => setTicket(null)}>Join as someone else</Button>
        </div>
      </Panel>
    );
  }
  const own = state?.me?.table;
  const isPlaying = Boolean(state && own?.begun && !isTakenOver(state));
  return (
    <div class="hf-stack">
      <header class="hr-top">
        <h1>{state?.room.title ?? "Connecting…"}</h1>
        <TableClock line={line} table={table} shown={isPlaying} />
        <span>
          {[state?.me?.name, own && `table ${own.number}`, own?.rated && "rated"].filter(Boolean).join(" · ")}
        </span>
      </header>
      {state?.room.held && !isTakenOver(state) && (
        <Panel tone="warn" role="status">
          The host has paused the room. Play goes on from here in a moment.
        </Panel>
      )}
      {state && SECTIONS.map((Each) => <Each state={state} line={line} />)}
      {isPlaying && <TableOnShow table={table} />}
      {state && isPlaying && (
        <div>
          <Leaving state={state} line={line} />
        </div>
      )}
      {state && lobby && !own?.begun && !isTakenOver(state) && <Lobby lobby={lobby} state={state} line={line} />}
    </div>
  );
}

startPage(Phone);
