// My games: the next step, the learner's skill, and their deals.

import { useEffect, useState } from "preact/hooks";
import { Card } from "../ui/card";
import { formPage, type PageModel, type PageProps } from "../ui/form_page";
import { DataTable, Fold, Hint, Tabs } from "../ui/forms";
import { mirrorHistory } from "../ui/mirror";
import { NotebookLink } from "../ui/notebook_link";
import { Panel, Paragraphs } from "../ui/panel";
import { refreshOnReturn } from "../ui/returning";
import { useUploads } from "../ui/uploads";
import { counted } from "../ui/words";
import { Deals } from "./deals";
import { Adding, Keeping, SeatQuestion } from "./keeping";
import { Reviewing } from "./reviewing";
import type { State } from "./state";

type Part = { state: State; model: PageModel };

const TABS = [
  ["skill", "My skill"],
  ["deals", "My deals"],
  ["keep", "Add, move or erase"],
] as const;
const NO_ROOM =
  "This browser has no room for a copy of your games. On Binder they would be lost when the session ends, " +
  "so download them under “Add, move or erase”.";

function Welcome({ state, model }: Part) {
  return (
    <Panel tone="good" heading="Your first deal starts it off">
      <div class="hm-fan" aria-hidden="true">
        {["2C", "QS", "AH"].map((code) => (
          <Card code={code} />
        ))}
      </div>
      <p>Every deal that you finish at the table is kept here, and the coach goes through it.</p>
      <ul>
        <li>From the first deal, your own mistakes come back as puzzles.</li>
        <li>After {state.needed} deals, you see which of the bots you play like, with luck left out.</li>
        <li>Then you see where your points go, and the one thing to work on next.</li>
      </ul>
      <NotebookLink model={model} href="play.ipynb" class="he-button" data-primary="">
        Play a deal
      </NotebookLink>
    </Panel>
  );
}

function NextStep({ state: { step }, model }: Part) {
  if (!step) return null;
  return (
    <Panel tone="good" heading={`Your next step: ${step.title}`}>
      <Paragraphs text={step.why} />
      <NotebookLink model={model} href={step.link} class="he-button" data-primary="">
        {step.label}
      </NotebookLink>
    </Panel>
  );
}

function Skill({ state, model }: Part) {
  const { puzzles, numbers } = state;
  return (
    <>
      <div>
        <Paragraphs text={state.verdict} />
        {state.leftOut && <Hint>{state.leftOut}</Hint>}
      </div>
      <dl class="hm-counts">
        {state.counts.map(([label, figure]) => (
          <div>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {puzzles.all > 0 && (
        <p>
          Your mistakes have made {counted(puzzles.all, "puzzle")}, and you have solved {puzzles.solved}.{" "}
          {puzzles.solved < puzzles.all && (
            <NotebookLink model={model} href="practice.ipynb?kind=my%20mistakes">
              Try them in practice
            </NotebookLink>
          )}
        </p>
      )}
      {numbers && (
        <Fold title="Show the numbers">
          <DataTable label="Points lost" {...numbers} rows={numbers.rows.map((cells) => ({ cells }))} />
        </Fold>
      )}
    </>
  );
}

function MyGames({ state, terms, link, model }: PageProps<{ state: State }>) {
  const uploads = useUploads(link, terms.uploads);
  const [hasRoom, setHasRoom] = useState(true);
  useEffect(() => mirrorHistory(link, model, setHasRoom), [link]);
  useEffect(() => refreshOnReturn(link, link.root), [link]);
  const isEmpty = state.deals === 0;
  const notices = hasRoom || isEmpty ? state.notices : [["warn", NO_ROOM] as const, ...state.notices];
  const news = (
    <>
      <div class="hf-stack" role="status">
        {notices.map(([tone, text]) => (
          <Panel tone={tone}>{text}</Panel>
        ))}
      </div>
      {state.asking && <SeatQuestion asking={state.asking} link={link} />}
    </>
  );
  if (isEmpty)
    return (
      <div class="hf-stack hm-page">
        <Welcome state={state} model={model} />
        {news}
        <Adding uploads={uploads} />
      </div>
    );
  return (
    <div class="hf-stack hm-page">
      <NextStep state={state} model={model} />
      <Reviewing state={state} link={link} />
      <Tabs choices={TABS} value={state.tab} onValue={(tab) => link.send("tab", { tab })} />
      {news}
      {state.tab === "skill" && <Skill state={state} model={model} />}
      {state.tab === "deals" && <Deals state={state} link={link} />}
      {state.tab === "keep" && <Adding uploads={uploads} />}
      {state.tab === "keep" && <Keeping state={state} link={link} />}
    </div>
  );
}

export default formPage(MyGames);
