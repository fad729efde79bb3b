// The host's side of Ask the room: choosing a question, revealing its answer and playing that out.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Field, Form, Hint, Menu, Submit, Tabs, TextArea } from "../ui/forms";
import { type Poll, PollBoard } from "./poll";
import type { SectionProps } from "./sections";
import { useWait } from "./use_line";
import { workshopIn } from "./workshop";

type Menus = { lessons: string[]; menu: { lesson: string; exercises: [string, string][] } | null };
type Asker = { ask: (what: object) => void };

/** "04-the-queen" is "4. The queen". A leader's own file keeps its name. */
const lessonWords = (name: string) =>
  name.includes(".")
    ? name
    : name
        .replace(/^0?(\d+)-/, "$1. ")
        .replaceAll("-", " ")
        .replace(/[a-z]/, (letter) => letter.toUpperCase());

const PutIt = () => (
  <div>
    <Submit>Put it to the room</Submit>
  </div>
);

function FromLesson({ lessons, menu, line, ask }: Menus & Asker & Pick<SectionProps, "line">) {
  const [lesson, setLesson] = useState(menu?.lesson ?? lessons[0]);
  const [picked, pick] = useState("");
  useLayoutEffect(() => void (menu?.lesson !== lesson && line.send("ask_browse", { lesson })), [lesson, Boolean(menu)]);
  const exercises = menu?.lesson === lesson ? menu.exercises : [];
  const exercise = (exercises.find(([name]) => name === picked) ?? exercises[0])?.[0] ?? "";
  return (
    <Form onSend={() => exercise && ask({ lesson, exercise })}>
      <Field label="Lesson">
        <Menu choices={lessons.map((name) => [name, lessonWords(name)] as const)} value={lesson} onValue={setLesson} />
      </Field>
      <Field label="Exercise">
        <Menu choices={exercises} value={exercise} onValue={pick} />
      </Field>
      <PutIt />
    </Form>
  );
}

function FromPack({ count, ask }: { count: number } & Asker) {
  const [deal, setDeal] = useState(1);
  const choices = Array.from({ length: count }, (_, n) => [n + 1, `Deal ${n + 1}`] as const);
  return (
    <Form onSend={() => ask({ deal })}>
      <Field
        label="The handout's question on"
        help="Ask it once the deal is played, since the answer shows every hand."
      >
        <Menu choices={choices} value={deal} onValue={setDeal} />
      </Field>
      <PutIt />
    </Form>
  );
}

function FromText({ ask }: Asker) {
  const [text, setText] = useState("");
  return (
    <Form onSend={() => ask({ text })}>
      <Field label="A position" help="Paste a share code from any table, or type a hand and the cards played so far.">
        <TextArea
          rows={4}
          maxLength={10_000}
          placeholder={"Hand: K3.QJ62.T9.Q8754\n1. E: 2C"}
          value={text}
          onValue={setText}
        />
      </Field>
      <PutIt />
    </Form>
  );
}

function Controls({ poll: { answer }, line }: { poll: Poll } & Pick<SectionProps, "line">) {
  const [waiting, wait] = useWait(line, Boolean(answer));
  const go = (label: string, stop: number, primary = false) => (
    <Button primary={primary} onPress={() => line.send("ask_play", { stop })}>
      {label}
    </Button>
  );
  const hasMore = answer !== null && answer.stop < answer.lastStop;
  return (
    <div class="he-row">
      {!answer && (
        <Button primary disabled={waiting} onPress={() => wait("ask_reveal")}>
          {waiting ? "The coach is thinking…" : "Reveal the answer"}
        </Button>
      )}
      {hasMore && go(answer.stop ? "Next trick" : "Play it out", answer.stop + 1, true)}
      {hasMore && answer.stop > 0 && go("Skip to the end", answer.lastStop)}
      {answer && answer.stop > 0 && go("Back a trick", answer.stop - 1)}
      <Button primary={answer !== null && !hasMore} onPress={() => line.send("ask_end")}>
        End the question
      </Button>
    </div>
  );
}

export function AskTheRoom(props: SectionProps) {
  const { state, line } = props;
  const { poll, ...menus } = state.activities.ask as Menus & { poll: Poll | null };
  const deals = workshopIn(props)?.count ?? 0;
  // Listing the exercises starts the coach's process, which a room that never asks can do without.
  const [isOpen, setOpen] = useState(false);
  const [source, setSource] = useState("An exercise");
  const [waiting, wait] = useWait(line, poll?.number);
  const ask = (what: object) => wait("ask", what);
  const sources = ["An exercise", ...(deals ? ["A deal of this workshop"] : []), "Any position"];
  return (
    <section class="hf-stack" aria-label="Ask the room">
      <h2>Ask the room</h2>
      {poll && <Controls poll={poll} line={line} />}
      {poll && <PollBoard poll={poll} />}
      {!isOpen && !poll && (
        <div>
          <Button onPress={() => setOpen(true)}>Choose a question</Button>
        </div>
      )}
      {isOpen && (
        <div class="hf-stack" hidden={Boolean(poll)}>
          <Hint>
            The question goes on the projector's page and on every phone. Everyone votes, and then you reveal the
            answer.
          </Hint>
          <Tabs choices={sources.map((name) => [name, name] as const)} value={source} onValue={setSource} />
          {source === "An exercise" && <FromLesson {...menus} line={line} ask={ask} />}
          {source === "A deal of this workshop" && <FromPack count={deals} ask={ask} />}
          {source === "Any position" && <FromText ask={ask} />}
          <div class="hf-hint" role="status">
            {waiting && "Getting it ready…"}
          </div>
        </div>
      )}
    </section>
  );
}
