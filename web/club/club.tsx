// The club's page. It draws the state that Python sends, and reports clicks.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { formPage, keyOf, type PageProps, useHeard } from "../ui/form_page";
import { Hint, Tabs } from "../ui/forms";
import { GoLive } from "../ui/go_live";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { UploadButton, UploadOptions, type Uploads, useUploads } from "../ui/uploads";
import { type Draft, PlayForm, ResultForm, usePlay } from "./entry";
import { CorrectButton, CorrectForm, type Entry, Games } from "./games";
import { Importing, type Intake } from "./importing";
import { type Knockout, Knockouts } from "./knockout";
import { type Chart, type PastSeason, Seasons, Standings } from "./standings";

/** From hearts_edu/club/state.py. */
type State = {
  file: string;
  problem: string;
  remarks: string[];
  faults: { text: string; entry: Entry }[];
  message: string;
  warning: string;
  canUndo: boolean;
  question: string | null;
  draft: Draft | null;
  intake: Intake | null;
  people: string[];
  ladder: Chart;
  league: Chart;
  knockouts: Knockout[];
  heldUp: string;
  games: Entry[];
  seasons: number[];
  past: PastSeason | null;
  isFresh: boolean;
  copy: string;
};
type Shown = { state: State; link: Link };

const FAULTS_SHOWN = 3;

function Notices({ state, link, correct }: Shown & { correct: (entry: Entry) => void }) {
  const { problem, remarks, faults, message, warning, canUndo, question } = state;
  const answer = (label: string, word: string) => (
    <Button onPress={() => link.send("answer", { answer: word })}>{label}</Button>
  );
  return (
    <>
      {problem && <Panel tone="bad">{problem}</Panel>}
      {remarks.map((remark) => (
        <Panel tone="warn">{remark}</Panel>
      ))}
      {faults.slice(0, FAULTS_SHOWN).map(({ text, entry }) => (
        <Panel tone="bad">
          <p>{text}</p>
          <CorrectButton entry={entry} correct={correct} />
        </Panel>
      ))}
      {faults.length > FAULTS_SHOWN && <Panel tone="bad">All {faults.length} bad rows are marked under Games.</Panel>}
      {message && (
        <Panel tone={warning ? "warn" : "info"}>
          {message.split("\n").map((line) => (
            <p>{line}</p>
          ))}
          {warning && (
            <p>
              <b>{warning}</b>
            </p>
          )}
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
    if (!state.copy && !state.isFresh && copy && !keep.get(lostKey) && keep.set(lostKey, copy)) keep.set(copyKey, "");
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
    if (state.copy || state.isFresh) keep.set(copyKey, state.copy);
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

const LIVE =
  "Everyone plays on their own phone, with nothing to install. Games of four people go into these results, and a knockout seats itself.";

function Club({ state, terms, link }: PageProps<{ state: State }>) {
  const [tab, setTab] = useState("Play");
  const [draft, setDraft] = useState<Partial<Draft>>({});
  const [correcting, correct] = useState<Entry | null>(null);
  const play = usePlay(link, terms.rules);
  const uploads = useUploads(link, terms.uploads);
  const top = useRef<HTMLDivElement>(null);
  const list = useMemo(() => `hc-${Math.random().toString(36).slice(2)}`, []);
  useHeard<{ action: string }>(link, "accepted", ({ action }) => {
    if (action === "add") setDraft({});
    if (action !== "refresh") correct(null);
    if (["upload", "take"].includes(action) && state.draft) {
      setDraft(state.draft);
      setTab("Add a result");
    }
    const table = () => link.frame.parentElement?.parentElement?.lastElementChild;
    if (action === "play") setTimeout(() => table()?.scrollIntoView({ block: "nearest" }), 400);
    else if (!["refresh", "season", "mend"].includes(action)) top.current?.scrollIntoView({ block: "nearest" });
  });
  const show = (chosen: string) => {
    setTab(chosen);
    correct(null);
    // The file may have been edited in a spreadsheet since the page was drawn.
    link.send("refresh");
  };
  // All are drawn and most are hidden, so that what is typed under one tab outlasts a look at another.
  const pages: Record<string, ComponentChildren> = {
    Play: <PlayForm play={play} form={terms.rules} list={list} />,
    "On phones": tab === "On phones" && <GoLive link={link} about={LIVE} />,
    "Add a result": <ResultForm start={draft} link={link} list={list} />,
    Ladder: useMemo(() => <Standings label="Ladder" chart={state.ladder} />, [state]),
    League: useMemo(() => <Standings label="League" chart={state.league} />, [state]),
    Knockout: (
      <Knockouts
        all={state.knockouts}
        heldUp={state.heldUp}
        everyone={state.people}
        link={link}
        play={play.start}
        correct={correct}
      />
    ),
    Games: useMemo(() => <Games games={state.games} link={link} correct={correct} />, [state]),
    Seasons: <Seasons ended={state.seasons} past={state.past} link={link} />,
  };
  return (
    <div class="hc hf-stack">
      <Tabs choices={Object.keys(pages).map((name) => [name, name])} value={tab} onValue={show} />
      <div ref={top} class="hf-stack">
        <div class="hf-stack" role="status">
          <Notices state={state} link={link} correct={correct} />
          <BrowserCopy state={state} link={link} uploads={uploads} />
        </div>
        {state.intake && <Importing intake={state.intake} link={link} />}
      </div>
      {correcting && (
        <CorrectForm key={keyOf(correcting)} entry={correcting} link={link} list={list} close={() => correct(null)} />
      )}
      {Object.entries(pages).map(([name, page]) => (
        // biome-ignore lint/a11y/useSemanticElements: no group of fields
        <div class="hf-stack" role="group" aria-label={`${name} page`} hidden={name !== tab || Boolean(correcting)}>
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
