// The club's page. It draws the state that Python sends, and reports clicks.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { formPage, type PageProps, useHeard } from "../ui/form_page";
import { DataTable, Hint, Tabs } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { UploadButton, UploadOptions, type Uploads, useUploads } from "../ui/uploads";
import { type Draft, PlayForm, ResultForm, usePlay } from "./entry";
import { type Knockout, Knockouts } from "./knockout";

type Chart = { headings: string[]; rows: string[][]; note: string };
/** From `ClubDesk.state` in hearts_edu/club/desk.py. */
type State = {
  file: string;
  problem: string;
  remarks: string[];
  message: string;
  canUndo: boolean;
  question: string | null;
  draft: Draft | null;
  people: string[];
  ladder: Chart;
  league: Chart;
  knockouts: Knockout[];
  games: { number: number; game: string; date: string; event: string }[];
  copy: string;
};
type Shown = { state: State; link: Link };

const NO_GAMES = "There are no results yet. Play a game, add a result, or upload a file.";

function Standings({ label, chart: { headings, rows, note } }: { label: string; chart: Chart }) {
  if (!rows.length) return <Hint>{NO_GAMES}</Hint>;
  return (
    <>
      <DataTable
        label={label}
        headings={headings}
        rows={rows.map((cells) => ({ cells, top: /^1=?$/.test(cells[0]) }))}
      />
      <Hint>{note}</Hint>
    </>
  );
}

function Games({ state: { games }, link }: Shown) {
  if (!games.length) return <Hint>{NO_GAMES}</Hint>;
  const rows = games.map(({ number, game, date, event }) => ({
    key: `${number} ${game}`,
    cells: [
      number,
      [game, <Hint>{[date, event].filter(Boolean).join(", ")}</Hint>],
      <Button aria-label={`Take out game ${number}`} onPress={() => link.send("remove", { number, game })}>
        Take out
      </Button>,
    ],
  }));
  return <DataTable label="Games" headings={["Game", "Final totals", "Mistyped?"]} rows={rows} />;
}

function Notices({ state: { problem, remarks, message, canUndo, question }, link }: Shown) {
  const answer = (label: string, word: string) => (
    <Button onPress={() => link.send("answer", { answer: word })}>{label}</Button>
  );
  return (
    <>
      {problem && <Panel tone="bad">{problem}</Panel>}
      {remarks.map((remark) => (
        <Panel tone="warn">{remark}</Panel>
      ))}
      {message && (
        <Panel tone="info">
          {message.split("\n").map((line) => (
            <p>{line}</p>
          ))}
          {canUndo && <Button onPress={() => link.send("undo")}>Undo</Button>}
        </Panel>
      )}
      {question && (
        <Panel tone="warn">
          <p>{question}</p>
          <div class="he-row">
            {answer("Use it in their place", "replace")}
            {answer("Add its new games", "add")}
            {answer("Cancel", "cancel")}
          </div>
        </Panel>
      )}
    </>
  );
}

/** The browser keeps a copy of the results, and offers it when Binder has lost the file. */
function BrowserCopy({ state, link, uploads }: Shown & { uploads: Uploads }) {
  const [copyKey, lostKey] = ["copy", "lost"].map((what) => `club:${what}:${state.file}`);
  const [lost, setLost] = useState(() => {
    // The copy of a lost file is set aside, so that the next result doesn't overwrite it.
    const copy = keep.get(copyKey, "");
    if (!state.copy && copy && !keep.get(lostKey) && keep.set(lostKey, copy)) keep.set(copyKey, "");
    return keep.get(lostKey, "");
  });
  const restoring = useRef(false);
  const forget = () => {
    keep.set(lostKey, "");
    setLost("");
  };
  const bringBack = () => {
    restoring.current = true;
    uploads.sendText("upload", lost, "The browser's copy");
  };
  useLayoutEffect(() => {
    if (state.copy) keep.set(copyKey, state.copy);
    if (lost && state.copy === lost) forget();
  }, [state]);
  useHeard<{ action: string }>(link, "accepted", ({ action }) => {
    if (!restoring.current || state.question) return;
    if (["upload", "answer"].includes(action) && state.message) forget();
    restoring.current = false;
  });
  if (!lost) return null;
  return (
    <Panel tone="good">
      <p>This browser has a copy of earlier results.</p>
      <div class="he-row">
        <Button primary onPress={bringBack}>
          Bring them back
        </Button>
        <Button onPress={forget}>Forget them</Button>
      </div>
    </Panel>
  );
}

function Club({ state, terms, link }: PageProps<{ state: State }>) {
  const [tab, setTab] = useState("Play");
  const [draft, setDraft] = useState<Partial<Draft>>({});
  const play = usePlay(link, terms.rules);
  const uploads = useUploads(link, terms.uploads);
  const notices = useRef<HTMLDivElement>(null);
  const list = useMemo(() => `hc-${Math.random().toString(36).slice(2)}`, []);
  useHeard<{ action: string }>(link, "accepted", ({ action }) => {
    if (action === "add") setDraft({});
    if (action === "upload" && state.draft) {
      setDraft(state.draft);
      setTab("Add a result");
    }
    const table = () => link.frame.parentElement?.parentElement?.lastElementChild;
    if (action === "play") setTimeout(() => table()?.scrollIntoView({ block: "nearest" }), 400);
    else if (action !== "refresh") notices.current?.scrollIntoView({ block: "nearest" });
  });
  const show = (chosen: string) => {
    setTab(chosen);
    // The file may have been edited in a spreadsheet since the page was drawn.
    link.send("refresh");
  };
  // All are drawn and most are hidden, so that what is typed under one tab outlasts a look at another.
  const pages: Record<string, ComponentChildren> = {
    Play: <PlayForm play={play} form={terms.rules} list={list} />,
    "Add a result": <ResultForm start={draft} link={link} list={list} />,
    Ladder: useMemo(() => <Standings label="Ladder" chart={state.ladder} />, [state]),
    League: useMemo(() => <Standings label="League" chart={state.league} />, [state]),
    Knockout: <Knockouts all={state.knockouts} everyone={state.people} link={link} play={play.start} />,
    Games: useMemo(() => <Games state={state} link={link} />, [state]),
  };
  return (
    <div class="hc hf-stack">
      <Tabs choices={Object.keys(pages).map((name) => [name, name])} value={tab} onValue={show} />
      <div ref={notices} class="hf-stack" role="status">
        <Notices state={state} link={link} />
        <BrowserCopy state={state} link={link} uploads={uploads} />
      </div>
      {Object.entries(pages).map(([name, page]) => (
        // biome-ignore lint/a11y/useSemanticElements: no group of fields
        <div class="hf-stack" role="group" aria-label={`${name} page`} hidden={name !== tab}>
          {page}
        </div>
      ))}
      <datalist id={list}>
        {state.people.map((name) => (
          <option value={name} />
        ))}
      </datalist>
      <div class="he-row">
        <UploadButton uploads={uploads} multiple>
          Upload files
        </UploadButton>
        <UploadOptions uploads={uploads} />
        <Button onPress={() => link.send("download", { suffix: ".csv" })}>Download results</Button>
        <Button onPress={() => link.send("download", { suffix: ".xlsx" })}>Download for Excel</Button>
        <Hint>Results are kept in {state.file}. On Binder, download them before you leave.</Hint>
      </div>
    </div>
  );
}

export default formPage(Club);
