// A question put to the room, as phones, the projector and the host see it. From hearts_edu/rooms/ask.py.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../table/scene";
import { TableView } from "../table/table_view";
import { Button } from "../ui/button";
import { flag } from "../ui/dom";
import { Fold, Hint } from "../ui/forms";
import { Markup, Panel, Paragraphs, type Tone } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { counted } from "../ui/words";
import type { SectionProps } from "./sections";

type Bar = { vote: string; label: string; count: number; verdict: [words: string, tone: Tone] | null };
type Answer = { headline: string; why: string; aboutLine: string; stop: number; lastStop: number };
export interface Poll {
  number: number;
  title: string;
  ask: string;
  story: string;
  options: string[];
  /** The position, or the moves that lead to the answer's `stop`. None for a question with no cards. */
  scenes: Scene[];
  answer: Answer | null;
  mine?: string | null;
  bars?: Bar[];
  voted?: number;
  here?: number;
}

export const pollIn = ({ state }: SectionProps) => (state.activities.ask as { poll: Poll | null } | null)?.poll;

/** The usual table. On a phone, the card or the pass that is chosen on it is a vote. */
function PollTable({ poll, vote }: { poll: Poll; vote?: (choice: string[]) => void }) {
  const root = useRef<HTMLDivElement>(null);
  const table = useRef<TableView>(null);
  const stop = poll.answer?.stop ?? -1;
  const shownStop = useRef(stop);
  const mine = poll.answer || poll.options.length ? [] : (poll.mine?.split(" ") ?? []);
  // Each scene gets a step of its own, so that the table knows when to drop a half-made choice.
  const step = useRef(0);
  const prepared = (scene: Scene): Scene => ({
    ...scene,
    step: ++step.current,
    status: scene.awaits && mine.length ? "You can still change your vote." : scene.status,
    marks: Object.fromEntries(mine.map((code) => [code, ["info", "vote"]])),
  });
  const last = () =>
    prepared({ ...poll.scenes[poll.scenes.length - 1], event: { kind: "still", seat: null, cards: [] } });
  useLayoutEffect(() => {
    if (table.current) {
      const isNext = stop > 0 && stop === shownStop.current + 1;
      table.current.pacer.skip();
      for (const scene of isNext ? poll.scenes.map(prepared) : [last()]) table.current.show(scene);
    } else if (root.current) {
      const send = (_action: string, data: object) => {
        if ("cards" in data) vote?.(data.cards as string[]);
        return false; // so that the table waits for no answer, and a vote can be changed
      };
      table.current = new TableView(root.current, last(), { send });
    }
    shownStop.current = stop;
  }, [stop, poll.mine]);
  useLayoutEffect(() => () => table.current?.close(), []);
  return <div class="hq-table" ref={root} />;
}

export function VoteChart({ poll: { bars = [], voted = 0, here, mine, answer } }: { poll: Poll }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <section class="hq-chart" aria-label="Votes">
      <b role="status">{answer || !here ? counted(voted, "vote") : `${voted} of ${here} have voted`}</b>
      <ul class="hq-bars">
        {bars.map(({ vote, label, count, verdict }) => (
          <li key={vote} data-tone={verdict?.[1]}>
            <span class="hq-label">
              <RichText text={label} />
            </span>
            <span class="hq-track">
              <span class="hq-bar" style={{ width: `${(100 * count) / most}%` }} />
            </span>
            <span>
              <b>{count}</b>
              {verdict && ` · ${verdict[0]}`}
              {vote === mine && " · your vote"}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const Question = ({ poll }: { poll: Poll }) => (
  <Panel class="he-panel hq-question" heading={<RichText text={poll.title} />}>
    <Paragraphs text={poll.ask.replace(/\n+/g, "\n\n")} />
  </Panel>
);

const Verdict = ({ answer }: { answer: Answer }) => (
  <Panel class="he-panel hq-answer" tone="good" role="status" heading={<RichText text={answer.headline} />}>
    <Paragraphs text={answer.why.replace(/\n+/g, "\n\n")} />
    {answer.aboutLine && <Hint>{answer.aboutLine}</Hint>}
  </Panel>
);

const Story = ({ poll, open }: { poll: Poll; open?: boolean }) =>
  poll.story && !poll.answer ? (
    <Fold title="The play so far" open={open}>
      <Markup html={poll.story} />
    </Fold>
  ) : null;

export function PhonePoll(props: SectionProps) {
  const poll = pollIn(props);
  if (!poll) return null;
  const { number, answer, options, mine } = poll;
  const vote = (choice: string | string[]) => props.line.send("vote", { number, choice });
  const how = options.length ? "Tap your answer." : "Choose on the table below. That is your vote.";
  return (
    <div class="hq-phone hf-stack" key={number}>
      {answer ? <Verdict answer={answer} /> : <Question poll={poll} />}
      {!answer && options.length > 0 && (
        <div class="hq-options">
          {options.map((option) => (
            <Button key={option} aria-pressed={option === mine} onPress={() => vote(option)}>
              <RichText text={option} />
            </Button>
          ))}
        </div>
      )}
      {!answer && (
        <p class="hq-mine" role="status" data-voted={flag(Boolean(mine))}>
          {mine ? "Your vote is in." : how}
        </p>
      )}
      {poll.scenes.length > 0 && <PollTable poll={poll} vote={vote} />}
      {answer && <VoteChart poll={poll} />}
      <Story poll={poll} />
    </div>
  );
}

/** The table beside the question and the chart. */
export function PollBoard({ poll }: { poll: Poll }) {
  return (
    <div class={poll.scenes.length ? "hq-board" : "hf-stack"} key={poll.number}>
      {poll.scenes.length > 0 && <PollTable poll={poll} />}
      <div class="hf-stack">
        {poll.answer ? <Verdict answer={poll.answer} /> : <Question poll={poll} />}
        <VoteChart poll={poll} />
        <Story poll={poll} open />
      </div>
    </div>
  );
}

export function ProjectorPoll(props: SectionProps) {
  const poll = pollIn(props);
  return poll ? <PollBoard poll={poll} /> : null;
}
