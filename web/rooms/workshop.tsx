// A live workshop, as the leader and the projector see it. From hearts_edu/rooms/live_workshop.py.

import { useRef, useState } from "preact/hooks";
import { saveFile } from "../ui/browser";
import { Button } from "../ui/button";
import { flag } from "../ui/dom";
import { DataTable, Field, Fold, Hint, Menu, Tick } from "../ui/forms";
import { Panel } from "../ui/panel";
import type { RoomLine } from "./line";
import { isTakenOver, type SectionProps } from "./sections";
import { SureButton } from "./sure_button";
import { useMessage, useWait } from "./use_line";

type Progress = { count: number; joined: number; finished: number[]; open: number; together: boolean };
type Learner = {
  id: string;
  name: string;
  presence: "here" | "away" | "removed";
  done: number;
  tricks: number | null;
  alone: boolean;
};
type Workshop = Progress & { stops: number[]; learners: Learner[]; problem: string };

export const workshopIn = ({ state }: SectionProps) => state.activities.workshop as Workshop | null | undefined;

const deals = (first: number, last: number) =>
  first === last ? `deal ${last}` : `deals ${first} ${last > first + 1 ? "to" : "and"} ${last}`;

function Finished({ joined, finished, open }: Progress) {
  return (
    <ul class="hq-bars" aria-label="Progress">
      {finished.map((count, n) => (
        <li key={n} data-closed={flag(n >= open)}>
          <span>Deal {n + 1}</span>
          <span class="hq-track">
            <span class="hq-bar" style={{ width: `${(100 * count) / (joined || 1)}%` }} />
          </span>
          <span>{n >= open && !count ? "not open yet" : `${count} of ${joined} finished`}</span>
        </li>
      ))}
    </ul>
  );
}

function Pace({ count, open, stops, line }: Workshop & { line: RoomLine }) {
  const next = stops.find((stop) => stop > open) ?? count;
  const openUpTo = (last: number) => line.send("open_deals", { last });
  return (
    <div class="hf-line">
      <Field label="Learners may play">
        <Menu
          choices={Array.from({ length: count }, (_, n) => [n + 1, deals(1, n + 1)] as const)}
          value={open}
          onValue={openUpTo}
        />
      </Field>
      {open < count && (
        <Button primary onPress={() => openUpTo(next)}>
          Open {deals(open + 1, next)}
        </Button>
      )}
    </div>
  );
}

function Learners({ learners, count, line }: Workshop & { line: RoomLine }) {
  if (!learners.length) return <Hint>Nobody has joined yet.</Hint>;
  const now = ({ id, presence, done, tricks, alone }: Learner) => {
    if (presence === "removed")
      return [
        "Removed. ",
        <SureButton
          label="Drop their results"
          sure="Yes, for good"
          onPress={() => line.send("forget_learner", { id })}
        />,
      ];
    const playing = tricks === null ? "Between deals" : `Deal ${done + 1}, trick ${tricks + 1}`;
    const doing = !alone ? "Away from their own deals" : done === count ? "Finished" : playing;
    return presence === "away" ? `${doing} (not connected)` : doing;
  };
  const rows = learners.map((each) => ({ key: each.id, cells: [each.name, `${each.done} of ${count}`, now(each)] }));
  return <DataTable label="Learners" headings={["Learner", "Deals finished", "Now"]} rows={rows} />;
}

function Debrief({ line }: { line: RoomLine }) {
  const [hide, setHide] = useState(false);
  const [waiting, wait] = useWait(line);
  // A tab of its own can go on the projector. A browser opens one only during a click, so it is filled later.
  const tab = useRef<Window | null>(null);
  const ask = (download?: string) => {
    if (!download && line.isOpen) {
      tab.current = window.open();
      tab.current?.document.body.append("Getting the debrief ready…");
    }
    wait("debrief", { hide, download });
  };
  const giveUp = () => {
    tab.current?.close();
    tab.current = null;
  };
  useMessage(line, "error", giveUp);
  useMessage(line, "lost", giveUp);
  useMessage<{ html: string }>(line, "debrief", ({ html }) => {
    if (tab.current) tab.current.location.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    else saveFile("debrief.html", new TextEncoder().encode(html));
    tab.current = null;
  });
  const button = (label: string, download?: string) => (
    <Button primary={!download} disabled={waiting} onPress={() => ask(download)}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="he-row">
        {button("Open the debrief")}
        {button("Save it (HTML)", "debrief.html")}
        {button("Standings (CSV)", "standings.csv")}
        {button("Decisions (CSV)", "decisions.csv")}
        <Tick value={hide} onValue={setHide}>
          Hide names
        </Tick>
      </div>
      <p class="hf-hint" role="status">
        {waiting
          ? "The coach is looking at the room's choices…"
          : "It opens in a new tab, and shows every deal that anyone has finished. Result codes and real cards from the leader's notebook count too."}
      </p>
    </>
  );
}

const haveLeft = (learners: Learner[]) => learners.some(({ alone, presence }) => !alone && presence !== "removed");

const Together = ({ together, learners, line }: Workshop & { line: RoomLine }) => (
  <Fold title="Lowman at tables of people" open={haveLeft(learners)}>
    <Hint>
      Everyone here is seated at random, late in a game that one player leads. It doesn't count in the standings, and
      each learner's own deals wait for them.
    </Hint>
    <div class="he-row">
      <Button onPress={() => line.send("seat_together")}>
        {together ? "Seat them afresh" : "Seat everyone together"}
      </Button>
      {haveLeft(learners) && <Button onPress={() => line.send("seat_alone")}>Back to the workshop's deals</Button>}
    </div>
  </Fold>
);

export function HostWorkshop(props: SectionProps) {
  const workshop = workshopIn(props);
  if (!workshop) return null;
  const { line } = props;
  return (
    <section class="hf-stack" aria-label="The workshop">
      <h2>The workshop</h2>
      {workshop.problem && <Panel tone="bad">{workshop.problem}</Panel>}
      <Finished {...workshop} />
      <Pace {...workshop} line={line} />
      <Debrief line={line} />
      <Learners {...workshop} line={line} />
      <Together {...workshop} line={line} />
    </section>
  );
}

export function ProjectorWorkshop(props: SectionProps) {
  const workshop = workshopIn(props);
  return workshop?.joined && !workshop.together && !isTakenOver(props.state) ? <Finished {...workshop} /> : null;
}
