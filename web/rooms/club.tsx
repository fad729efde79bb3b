// A room's ladder, league and knockout. From hearts_edu/rooms/live_club.py.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { flag } from "../ui/dom";
import { DataTable, Field, Fold, Form, Hint, Menu, Submit } from "../ui/forms";
import { Panel } from "../ui/panel";
import type { RoomLine } from "./line";
import { isTakenOver, type SectionProps } from "./sections";
import { SureButton } from "./sure_button";

type Chart = { headings: string[]; rows: string[][]; note: string };
type Table = { names: string[]; totals: (number | null)[]; through: string[]; verdict: string };
type Knockout = { name: string; champion: string | null; stages: { title: string; tables: Table[] }[] };
type Club = { title: string; chart: Chart | null; knockout: Knockout | null; news?: string };
type HostView = Club & {
  isSeated: boolean;
  waiting: { people: string[]; missing: string[] }[];
  file: string;
  problem: string;
};

const clubIn = <Shown,>({ state }: SectionProps) => state.activities.club as Shown | null | undefined;
const GOING_THROUGH = [
  [2, "The best two"],
  [1, "Only the best"],
] as const;

const Standings = ({ title, chart }: Club) =>
  chart?.rows.length ? (
    <DataTable label={title} headings={chart.headings} rows={chart.rows.map((cells) => ({ cells }))} />
  ) : (
    <Hint>There are no results yet.</Hint>
  );

const Bracket = ({ name, champion, stages }: Knockout) => (
  <section class="hf-stack" aria-label={name}>
    <h3>{champion ? `${name}: won by ${champion}` : name}</h3>
    {stages.toReversed().map(({ title, tables }) => (
      <div key={title}>
        <div class="he-title">{title}</div>
        <div class="hk-tables">
          {tables.map(({ names, totals, through, verdict }) => (
            <div class="hf-form">
              {names.map((name, n) => (
                <div class="hk-seat" data-through={flag(through.includes(name))}>
                  <span>{name}</span>
                  <span>{totals[n]}</span>
                </div>
              ))}
              <Hint>{verdict}</Hint>
            </div>
          ))}
        </div>
      </div>
    ))}
  </section>
);

function DrawForm({ line }: { line: RoomLine }) {
  const [advance, setAdvance] = useState(2);
  return (
    <Form onSend={() => line.send("draw_knockout", { advance })}>
      <div class="hf-line">
        <Field label="Who goes through from each table">
          <Menu choices={GOING_THROUGH} value={advance} onValue={setAdvance} />
        </Field>
        <Submit>Start a knockout</Submit>
      </div>
      <Hint>Everyone who is here is drawn and seated at once. Each later stage seats itself.</Hint>
    </Form>
  );
}

function UnderWay({ isSeated, waiting, line }: HostView & { line: RoomLine }) {
  return (
    <>
      {waiting.map(({ people, missing }) => (
        <Panel tone="warn">
          <p>
            The table of {people.join(", ")} starts when {missing.join(" and ")} {missing.length > 1 ? "have" : "has"}{" "}
            joined, under that name.
          </p>
          <Button onPress={() => line.send("seat_without", { people })}>Start it with a bot in their place</Button>
        </Panel>
      ))}
      <div class="he-row">
        {!isSeated && (
          <Button primary onPress={() => line.send("seat_knockout")}>
            Seat this knockout here
          </Button>
        )}
        <SureButton
          label="Call off the knockout"
          sure="Yes, and end its games in play"
          onPress={() => line.send("call_off_knockout")}
        />
      </div>
    </>
  );
}

export function HostClub(props: SectionProps) {
  const club = clubIn<HostView>(props);
  if (!club) return null;
  const { knockout, problem, file } = club;
  const { line } = props;
  return (
    <section class="hf-stack" aria-label="The club">
      <h2>The club</h2>
      {problem && <Panel tone="bad">{problem}</Panel>}
      {knockout && <Bracket {...knockout} />}
      {knockout && !knockout.champion ? <UnderWay {...club} line={line} /> : <DrawForm line={line} />}
      <h3>{club.title}</h3>
      <Standings {...club} />
      <div class="he-row">
        <Button onPress={() => line.send("download_results")}>Download results</Button>
        <Hint>Rated games and knockouts go into {file}</Hint>
      </div>
    </section>
  );
}

export function ProjectorClub(props: SectionProps) {
  const club = clubIn<Club>(props);
  if (isTakenOver(props.state)) return null;
  if (club?.knockout) return <Bracket {...club.knockout} />;
  return club?.chart?.rows.length ? <Standings {...club} /> : null;
}

export function PhoneClub(props: SectionProps) {
  const club = clubIn<Club>(props);
  const table = props.state.me?.table;
  if (!club || isTakenOver(props.state) || (table?.begun && !table.over)) return null;
  return (
    <>
      {club.news && (
        <Panel tone="info" role="status">
          {club.news}
        </Panel>
      )}
      <Fold title={club.title}>
        <Standings {...club} />
      </Fold>
    </>
  );
}
