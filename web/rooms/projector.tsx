// The page for the whole room to look at. It is sent no hand in play, and can ask for nothing.

import { useLayoutEffect } from "preact/hooks";
import { Panel } from "../ui/panel";
import { roomOfLink, secretOfLink } from "./address";
import { HowToJoin, TableCard } from "./board";
import { ProjectorClub } from "./club";
import type { RoomLine } from "./line";
import { type Dismissal, startPage } from "./page";
import { ProjectorPoll } from "./poll";
import { type Invitation, isListed, isTakenOver, type LobbyState, type RoomState, type Section } from "./sections";
import { useLatest } from "./use_line";
import { ProjectorWorkshop } from "./workshop";

const SECTIONS: Section[] = [ProjectorPoll, ProjectorWorkshop, ProjectorClub];

const secret = secretOfLink();

function Projector({ line }: { line: RoomLine }) {
  const state = useLatest<RoomState>(line, "state");
  const lobby = useLatest<LobbyState>(line, "lobby");
  const invitation = useLatest<Invitation & { local: boolean }>(line, "invitation");
  const dismissal = useLatest<Dismissal>(line, "dismissed");
  useLayoutEffect(() => line.call(() => ({ role: "projector", room: roomOfLink(), secret })), []);
  if (dismissal) return <Panel tone="warn">{dismissal.text}</Panel>;
  if (!state || !lobby || !invitation) return <p>Connecting…</p>;
  const { room } = state;
  const waiting = lobby.people.filter(({ here, table }) => here && table === null);
  const tables = lobby.tables.filter(isListed);
  const isFree = !isTakenOver(state);
  return (
    <div class="hf-stack">
      <header class="hr-top">
        <h1>{room.title}</h1>
        <span>{`${lobby.people.filter(({ here }) => here).length} here`}</span>
      </header>
      {isFree && room.held && <Panel tone="warn" heading="Play is paused." />}
      {isFree && room.locked && <p>The room is locked.</p>}
      {isFree && !room.locked && (
        <HowToJoin {...invitation} code={room.code}>
          {invitation.local && <Panel tone="warn">Phones can't join until the host lets the network in.</Panel>}
        </HowToJoin>
      )}
      {SECTIONS.map((Each) => (
        <Each state={state} line={line} />
      ))}
      {isFree && waiting.length > 0 && <p>{`Without a seat: ${waiting.map(({ name }) => name).join(", ")}`}</p>}
      <div class="hr-cards-grid">{isFree && tables.map((table) => <TableCard key={table.id} table={table} />)}</div>
    </div>
  );
}

startPage(Projector);
