// The club's ladder and league, for this season and for those that have ended.

import { Button } from "../ui/button";
import { DataTable, Field, Hint, Menu } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";

export type Chart = { headings: string[]; rows: string[][]; note: string };
export type PastSeason = {
  number: number;
  file: string;
  problem: string;
  ladder: Chart;
  league: Chart;
  winners: string[];
};

export const NO_GAMES = "There are no results yet. Play a game, add a result, or upload a file.";

export function Standings({ label, chart: { headings, rows, note } }: { label: string; chart: Chart }) {
  if (!rows.length) return <Hint>{NO_GAMES}</Hint>;
  return (
    <>
      <DataTable
        label={label}
        headings={headings}
        rows={rows.map((cells) => ({ cells, top: /^1=?$/.test(cells[0]) }))}
      />
      {note && <Hint>{note}</Hint>}
    </>
  );
}

function Past({ past: { number, file, problem, ladder, league, winners }, link }: { past: PastSeason; link: Link }) {
  if (problem) return <Panel tone="bad">{problem}</Panel>;
  return (
    <>
      <div class="he-row">
        <Button onPress={() => link.send("download", { suffix: ".csv", season: number })}>
          Download season {number}
        </Button>
        <Hint>It is kept in {file}. On Binder, download it before you leave.</Hint>
      </div>
      {winners.map((sentence) => (
        <p>{sentence}</p>
      ))}
      <div class="he-title">Its league</div>
      <Standings label={`Season ${number}'s league`} chart={{ ...league, note: "" }} />
      <div class="he-title">Its ladder</div>
      <Standings label={`Season ${number}'s ladder`} chart={{ ...ladder, note: "" }} />
    </>
  );
}

export function Seasons({ ended, past, link }: { ended: number[]; past: PastSeason | null; link: Link }) {
  const choices = ended.toReversed().map((number) => [number, `Season ${number}`] as const);
  return (
    <>
      <div class="hf-form">
        <p>
          This is season {(ended.at(-1) ?? 0) + 1}. A new season starts the ladder and the league from nothing. This
          one's results are kept, in a file of their own.
        </p>
        <div>
          <Button onPress={() => link.send("new_season")}>Start a new season</Button>
        </div>
      </div>
      {ended.length > 0 && (
        <Field label="Look back at">
          <Menu
            choices={[[0, "Pick a season…"], ...choices]}
            value={past?.number ?? 0}
            onValue={(number) => link.send("season", { number })}
          />
        </Field>
      )}
      {past && <Past past={past} link={link} />}
    </>
  );
}
