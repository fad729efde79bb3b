// Stepping through one deal. Every scene is already here, so a step doesn't wait for the kernel.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { keyOf, useHeard } from "../ui/form_page";
import type { Link } from "../ui/link";
import { RichText, spoken } from "../ui/rich_text";
import { type Line, type Names, type Scene, TRICKS_KEY, tricksEl } from "./board.js";
import { Advice, Aside, Board, Copier, Drawn } from "./parts";

type Offer = [label: string, action: string, data: object];
export type SteppedDeal = {
  scenes: (Scene & { offers: Offer[]; code: string })[];
  names: Names;
  line: Line;
  review: string | false;
  hide_later: boolean;
  code: string;
  text: string;
};
type Props = { deal: SteppedDeal; step: number; go: (step: number) => void };

const KEYS = ["Home", "ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "End"];

/** For each of `KEYS`: its button's text, its name, and the step that it goes to. */
function movesFrom(step: number, scenes: Scene[]): [string, string, number][] {
  const last = scenes.length - 1;
  const trickEnds = scenes.flatMap((scene, place) => (scene.count % 4 === 0 || place === last ? [place] : []));
  return [
    ["Start", "Go to the start", 0],
    ["« Trick", "Previous trick", trickEnds.findLast((end) => end < step) ?? 0],
    ["‹ Card", "Previous card", Math.max(step - 1, 0)],
    ["Card ›", "Next card", Math.min(step + 1, last)],
    ["Trick »", "Next trick", trickEnds.find((end) => end > step) ?? last],
    ["End", "Go to the end", last],
  ];
}

function Tricks({ deal: { scenes, line, names, hide_later }, step, go }: Props) {
  const goTo = useRef<(count: number) => void>();
  goTo.current = (count) => go(scenes.findIndex((scene) => scene.stage === "card" && scene.count === count));
  const mark = (table: Element) => {
    const { count, stage } = scenes[step];
    for (const cell of table.querySelectorAll<HTMLElement>("[data-count]")) {
      const ahead = Number(cell.dataset.count) - count;
      cell.dataset.when = ahead > 0 ? "later" : ahead === 0 && stage === "card" ? "now" : "earlier";
    }
    // From one seat, the later tricks would give the hidden hands away.
    table.toggleAttribute("data-secret", hide_later && step < scenes.length - 1);
  };
  return (
    <Drawn build={() => tricksEl(line, names, (count) => goTo.current?.(count))} from={[line, names]} mark={mark} />
  );
}

export function Stepper({ deal, step: wanted, go, link }: Props & { link: Link }) {
  const { scenes, names } = deal;
  const step = Math.max(0, Math.min(wanted, scenes.length - 1));
  const scene = scenes[step];
  const moves = movesFrom(step, scenes);
  const passed = scenes.some((each) => each.stage !== "pass" && each.passed.length > 0);
  const [advice, setAdvice] = useState("");
  useHeard<{ step: number; html: string }>(link, "coach", (answer) => answer.step === step && setAdvice(answer.html));
  useLayoutEffect(() => setAdvice(""), [step, keyOf(scene, deal.code)]);

  const onKeyDown = (event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const sliding = target.matches("[type=range]") && ["ArrowLeft", "ArrowRight"].includes(event.key);
    if (!KEYS.includes(event.key) || (!sliding && target.matches("input, select, textarea"))) return;
    event.preventDefault();
    go(moves[KEYS.indexOf(event.key)][2]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside
    <div class="hx-stepper" onKeyDown={onKeyDown}>
      <div class="hf-stack">
        {/* biome-ignore lint/a11y: it takes the focus for the arrow keys */}
        <div class="hx-board" tabIndex={0} role="group" aria-label="The table. Arrow keys step through the deal.">
          <Board scene={scene} names={names} />
        </div>
        <div class="hx-steps">
          {/* Unlike other buttons, these count both halves of a double click. */}
          {moves.map(([text, name, to]) => (
            <button
              type="button"
              class="he-button"
              aria-label={name}
              title={name}
              aria-disabled={to === step || undefined}
              onClick={() => go(to)}
            >
              {text}
            </button>
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={scenes.length - 1}
          value={step}
          aria-label="Place in the deal"
          aria-valuetext={spoken(`${scene.heading}. ${scene.words}`)}
          onInput={(event) => go(Number(event.currentTarget.value))}
        />
        <div class="hx-caption" role="status">
          <p>
            <b>{scene.heading}. </b>
            <RichText text={scene.words} />
          </p>
          {scene.note && (
            <p class="hx-note">
              <RichText text={scene.note} />
            </p>
          )}
        </div>
        <div class="he-row">
          {scene.offers.map(([label, action, data], place) => (
            <Button primary={place === 0} onPress={() => link.send(action, { step, ...data })}>
              {label}
            </Button>
          ))}
        </div>
        <div role="status">{advice && <Advice html={advice} />}</div>
      </div>
      <div class="hf-stack">
        <Tricks deal={deal} step={step} go={go} />
        <Aside text={`${TRICKS_KEY} Click a card to go to it.${passed ? " Blue cards came in the pass." : ""}`} />
        <div>{deal.review && <Button onPress={() => link.send("review")}>{deal.review}</Button>}</div>
        <div class="he-row">
          <Copier label="Copy share code" text={deal.code} />
          {scene.code !== deal.code && <Copier label="Copy code up to here" text={scene.code} />}
          <Copier label="Copy as text" text={deal.text} />
        </div>
      </div>
    </div>
  );
}
