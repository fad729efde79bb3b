// The host's page: the rooms, who can reach them, and everything about the one that is open.

import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { Field, Fold, Hint, Menu } from "../ui/forms";
import { Panel } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { putRoomInLink, roomOfLink, secretOfLink } from "./address";
import { HowToJoin } from "./board";
import { HostClub } from "./club";
import { Downloads } from "./downloads";
import { HostPeople, HostTables } from "./host_seating";
import type { RoomLine } from "./line";
import { aboutRoom } from "./lobby";
import { type Dismissal, startPage } from "./page";
import { AskTheRoom } from "./poll_host";
import type { Invitation, LobbyState, RoomState, Section, SectionProps } from "./sections";
import { editable, type HostForms, SettingsForm } from "./settings_form";
import { SureButton } from "./sure_button";
import { useLatest, useMessage } from "./use_line";
import { HostWorkshop } from "./workshop";

const SECTIONS: Section[] = [HostWorkshop, HostClub, AskTheRoom];

type ListedRoom = Invitation & { code: string; title: string; people: number; projectorKey: string };
/** From `Hall.status`. */
interface Hall {
  rooms: ListedRoom[];
  open: string | null;
  reach: string;
  network: boolean;
  proxied: boolean;
  address: string | null;
  addresses: string[];
}
type HallProps = { hall: Hall; line: RoomLine };

const secret = secretOfLink();

function Reach({ hall: { reach, network, proxied, address, addresses }, line }: HallProps) {
  const choose = (on: boolean | string | null) => line.send("network", { on });
  return (
    <Panel tone={network || proxied ? "info" : "warn"}>
      <p role="status">{reach}</p>
      <div class="hf-line">
        {(network || !proxied) && (
          <Button primary={!network} onPress={() => choose(!network)}>
            {network ? "Keep it to this computer" : "Let phones on this network join"}
          </Button>
        )}
        {network && addresses.length > 1 && (
          <Field label="If phones can't connect, try another address">
            <Menu choices={addresses.map((each) => [each, each] as const)} value={address} onValue={choose} />
          </Field>
        )}
      </div>
    </Panel>
  );
}

function Rooms({ hall, forms, line }: HallProps & { forms: HostForms }) {
  const open = (settings: object) => line.send("open_room", settings);
  return (
    <div class="hf-stack">
      <h1>Host Hearts</h1>
      <Reach hall={hall} line={line} />
      <ul class="hr-people">
        {hall.rooms.map(({ code, title, people }) => (
          <li key={code} aria-label={title}>
            <span>
              <b>{title}</b> <small>{`${code} · ${people} joined`}</small>
            </span>
            <Button onPress={() => line.send("enter", { room: code })}>Go in</Button>
            <SureButton
              label="Delete"
              sure="Yes, delete it and its deals"
              onPress={() => line.send("delete_room", { room: code })}
            />
          </li>
        ))}
      </ul>
      <h2>A new room</h2>
      <SettingsForm forms={forms} settings={forms.settings} label="Open the room" send={open} />
    </div>
  );
}

type RoomProps = HallProps & SectionProps & { listed: ListedRoom; lobby: LobbyState; forms: HostForms };

function OpenRoom({ hall, listed, lobby, forms, state, line }: RoomProps) {
  const { room } = state;
  const configure = (changes: object) => line.send("configure", changes);
  return (
    <div class="hf-stack">
      <header class="hr-top">
        <h1>{room.title}</h1>
        <Button onPress={() => line.send("enter")}>All rooms</Button>
      </header>
      <HowToJoin {...listed} code={room.code}>
        <Reach hall={hall} line={line} />
      </HowToJoin>
      <div class="he-row">
        <a
          class="he-button"
          href={`projector?room=${room.code}#${listed.projectorKey}`}
          target="_blank"
          rel="noreferrer"
        >
          Open the projector's page
        </a>
        <Button primary={room.locked} onPress={() => configure({ locked: !room.locked })}>
          {room.locked ? "Unlock the room" : "Lock the room"}
        </Button>
        <Button primary={room.held} onPress={() => configure({ held: !room.held })}>
          {room.held ? "Release the room" : "Hold the room"}
        </Button>
        <span role="status">
          {[room.locked && "Nobody new can join.", room.held && "Every table is paused."].filter(Boolean).join(" ")}
        </span>
      </div>
      {Boolean(state.activities.looking_back) && (
        <Panel>
          <p>Some people have finished a deal that others have yet to play, so its hands and reviews are waiting.</p>
          <Button onPress={() => line.send("show_hands")}>Show them now</Button>
        </Panel>
      )}
      {SECTIONS.map((Each) => (
        <Each state={state} line={line} />
      ))}
      <HostTables lobby={lobby} line={line} />
      <HostPeople lobby={lobby} line={line} />
      <Downloads state={state} line={line} />
      <h2>Settings</h2>
      <p role="status">
        <RichText text={aboutRoom(state)} />
      </p>
      <Fold title="Change the settings">
        <Hint>A game that has begun keeps its house rules, its bots and whether it is rated.</Hint>
        <SettingsForm
          key={JSON.stringify(editable(room))}
          forms={forms}
          settings={room}
          label="Save"
          send={configure}
        />
      </Fold>
    </div>
  );
}

function Host({ line }: { line: RoomLine }) {
  const forms = useLatest<{ forms: HostForms }>(line, "welcome")?.forms;
  const hall = useLatest<Hall>(line, "hall");
  const state = useLatest<RoomState>(line, "state");
  const lobby = useLatest<LobbyState>(line, "lobby");
  const dismissal = useLatest<Dismissal>(line, "dismissed");
  useMessage<Hall>(line, "hall", ({ open }) => putRoomInLink(open));
  useLayoutEffect(() => line.call(() => ({ role: "host", room: roomOfLink(), secret })), []);
  if (dismissal) return <Panel tone="warn">{dismissal.text}</Panel>;
  if (!forms || !hall) return <p>Connecting…</p>;
  const listed = hall.rooms.find(({ code }) => code === hall.open);
  if (!listed || !lobby || state?.room.code !== listed.code) return <Rooms hall={hall} forms={forms} line={line} />;
  return <OpenRoom key={listed.code} {...{ hall, listed, lobby, forms, state, line }} />;
}

startPage(Host);
