// One view of a table. It is given scenes and a `send`, and knows neither the rules nor how messages travel.

import { type ComponentChild, render } from "preact";
import type { CardCode } from "../ui/art";
import { RichText } from "../ui/rich_text";
import { announcements, bringIntoView, focusNext, showAnswer } from "./attention";
import { Chrome } from "./chrome";
import type { DrawerName } from "./drawers";
import { Felt, type Onward } from "./felt.js";
import { Hand } from "./hand.js";
import { PACES, Pacer } from "./motion.js";
import { MoveButtons } from "./move_buttons";
import type { GameChoices } from "./new_game";
import { type Prefs, readPrefs, watchStorage, writePrefs } from "./prefs";
import type { Scene, ScenePanel, Speed } from "./scene";
import { playSound, soundOf, wakeSpeaker } from "./sounds";

const THINKING_MS = 700;
const LINES_SPOKEN = 12;

type MoveName = "play" | "pass" | "moon" | "uncover" | "next_deal" | "again" | "hands" | "press";
type RequestName = "undo" | "finish" | "new_game" | "open" | "resume" | "code" | "download" | "replay" | "chart";

/** What a table shows of play that the browser keeps. */
export interface Keeper {
  /** The speed that was chosen for this play. */
  speed: Speed | undefined;
  /** Another tab has played on, and this one must catch up before it moves. */
  readonly isBehind: boolean;
  /** Panels over the table, and lines under the new-game form. */
  offers(): ComponentChild;
  earlierGames(): ComponentChild;
}

export interface TableOptions {
  /** Returns whether the action left. If it did, call `answered` once it has been dealt with, or never will be. */
  send(action: MoveName | RequestName, data: { step: number }): boolean;
  /** Without these, the table offers no new game. */
  choices?: GameChoices;
  keeper?: Keeper;
}

export class TableView {
  /** The scene on show, which may be some moves behind the newest. */
  scene: Scene;
  newest: Scene;
  prefs = readPrefs();
  drawer: DrawerName | null = null;
  /** Boxed, so that the same code given twice is copied twice. */
  shareCode: { text: string } | null = null;
  spoken: { id: number; text: string }[] = [];
  readonly hand = new Hand((code, event) => this.choose(code, event));
  readonly felt = new Felt(this.hand, (action) => this.onward(action));
  readonly pacer = new Pacer(
    (scene) => this.draw(scene),
    () => PACES[this.speed],
  );

  private chosenSpeed?: Speed;
  private nudge = "";
  private lastChoice?: { code: CardCode; step: number };
  private lastMove?: { action: MoveName; step: number; unanswered: boolean };
  private thinking?: ReturnType<typeof setTimeout>;
  private readonly stopWatching = watchStorage(() => {
    this.prefs = readPrefs(this.prefs);
    this.draw();
  });

  /** `root` is the body of a `Frame`. */
  constructor(
    private readonly root: HTMLElement,
    first: Scene,
    readonly options: TableOptions,
  ) {
    this.scene = this.newest = first;
    // Captured, so that the click which catches the felt up can't also play a card.
    this.felt.el.addEventListener("click", (event) => this.catchUp(event), true);
    for (const gesture of ["click", "keydown"])
      root.addEventListener(gesture, () => this.prefs.sounds && wakeSpeaker(), true);
    this.draw();
  }

  /** Take the next scene. It waits its turn, so that each move can be followed. */
  show(scene: Scene): void {
    this.newest = scene;
    this.pacer.add(scene);
  }

  /** Allow another move on the same position. */
  answered(): void {
    if (this.lastMove) this.lastMove.unanswered = false;
  }

  /** The answer to the "code" action. */
  showCode(text: string): void {
    this.shareCode = { text };
    this.draw();
  }

  close(): void {
    this.stopWatching();
    this.pacer.stop();
    this.hand.resizing.disconnect();
    clearTimeout(this.thinking);
  }

  get speed(): Speed {
    const speed = this.options.keeper?.speed ?? this.chosenSpeed ?? this.scene.speed ?? this.prefs.speed;
    return speed && speed in PACES ? speed : "normal";
  }

  /** Whether the position on show is the newest. */
  get live(): boolean {
    return this.pacer.queue.every((scene) => scene.step === this.scene.step);
  }

  /** What the person is to do. At the slow speed, that may be a "click" to gather a trick. */
  get awaits(): Scene["awaits"] | "click" {
    return this.pacer.waiting ? "click" : this.live ? this.scene.awaits : null;
  }

  prefer(changes: Prefs): void {
    this.chosenSpeed = changes.speed ?? this.chosenSpeed;
    if (changes.speed && this.options.keeper) this.options.keeper.speed = changes.speed;
    this.prefs = { ...this.prefs, ...changes };
    writePrefs(this.prefs);
    if (changes.sounds) wakeSpeaker().then(() => playSound("broken"));
    this.pacer.pump();
  }

  /** Send a move on the position that is showing. A second one waits for the answer to the first. */
  move(action: MoveName, data: object = {}): void {
    const { step } = this.scene;
    if (!this.live) this.pacer.hurry();
    else if (!this.showsThatItIsBehind() && !(this.lastMove?.unanswered && this.lastMove.step === step)) {
      this.lastMove = { action, step, unanswered: true };
      if (!this.options.send(action, { ...data, step })) this.answered();
    }
  }

  /** Press a panel's button. If the newest scene has the same panel, the felt catches up at once. */
  press(panel: ScenePanel, label: string): void {
    const isCurrent = this.newest.panels.some(({ slot, text }) => slot === panel.slot && text === panel.text);
    if (isCurrent && !this.live) this.pacer.skip();
    this.move("press", { label });
  }

  /** Send a request that is about the newest position, however far behind the felt is. */
  request(action: RequestName, data: object = {}): void {
    if (action === "undo" && !this.newest.canUndo) return;
    if (["undo", "finish"].includes(action) && this.showsThatItIsBehind()) return;
    if (["undo", "finish", "new_game", "open", "resume"].includes(action)) this.pacer.skip();
    this.options.send(action, { ...data, step: this.newest.step });
  }

  openDrawer(name: DrawerName | null): void {
    if (name !== this.drawer) this.shareCode = null;
    this.drawer = name;
    this.draw();
    const drawer = this.root.querySelector<HTMLElement>(".he-drawer");
    drawer?.focus({ preventScroll: true });
    drawer?.scrollIntoView({ block: "nearest" });
  }

  /** Draw a new scene, or else the same one again. */
  draw(fresh: Scene | null = null): void {
    const { root, felt, hand, lastMove, scene: before } = this;
    const hadFocus = root.contains(document.activeElement);
    const scene = fresh ?? before;
    this.scene = scene;
    if (fresh) this.announce(announcements(scene, before));
    const sound = fresh && this.prefs.sounds && soundOf(scene, before);
    if (sound) playSound(sound);
    render(<Chrome table={this} />, root);
    const showPoints = this.prefs.display !== "advanced";
    felt.draw(scene, { live: this.live, showPoints, flight: fresh ? PACES[this.speed].fly : 0 });
    // Where all pass at once, another's pass mustn't undo a half-made choice.
    const anotherPassed = scene.event.kind === "pass" && scene.event.seat !== scene.seats[0].seat;
    if (scene.step !== before.step && !anotherPassed) {
      this.nudge = "";
      hand.selected.clear();
      hand.draw(scene, this.live);
    }
    this.drawStatus();
    if (fresh && lastMove) showAnswer(root, scene, before, lastMove.action === "press" && lastMove.step === scene.step);
    const focusVanished = hadFocus && !root.contains(document.activeElement);
    if (focusVanished || document.activeElement === felt.el) focusNext(root, felt.el);
  }

  private drawStatus(): void {
    const { felt, scene } = this;
    const say = (text: string) => render(<RichText text={text} />, felt.words);
    const objection = this.nudge || scene.refusal;
    say(this.options.keeper?.isBehind ? "Play has moved on in another tab." : objection || scene.status);
    felt.words.toggleAttribute("data-refusal", Boolean(objection));
    clearTimeout(this.thinking);
    if (scene.thinking) this.thinking = setTimeout(() => this.pacer.idle && say(scene.thinking), THINKING_MS);
    // A new task gets a new button, so that a second press of Enter can't act on it unseen.
    render(<MoveButtons key={`${this.awaits} ${scene.step}`} table={this} />, felt.actions);
  }

  private announce(lines: string[]): void {
    const next = (this.spoken.at(-1)?.id ?? 0) + 1;
    this.spoken = [...this.spoken, ...lines.map((text, n) => ({ id: next + n, text }))].slice(-LINES_SPOKEN);
  }

  private showsThatItIsBehind(): boolean {
    if (!this.options.keeper?.isBehind) return false;
    this.draw();
    bringIntoView(this.root.querySelector<HTMLElement>(".he-above .he-panel"));
    return true;
  }

  private catchUp(event: MouseEvent): void {
    if (this.live) return;
    event.stopPropagation();
    if (event.detail < 2 || (this.pacer.waiting && event.detail > 2)) this.pacer.hurry();
  }

  private choose(code: CardCode, event: MouseEvent): void {
    const { awaits, confirm, legal, step } = this.scene;
    const playsAtOnce = awaits === "play" && !confirm;
    // The second half of a double click may land on the card that has slid into the first one's place.
    const repeated =
      event.detail > 1 && (code === this.lastChoice?.code || (playsAtOnce && step !== this.lastChoice?.step));
    this.lastChoice = { code, step };
    if (repeated || (awaits !== "pass" && awaits !== "play") || this.showsThatItIsBehind()) return;
    // An illegal card is sent unconfirmed, to be told why it can't be played.
    if (playsAtOnce || (awaits === "play" && legal && !legal.includes(code))) this.move("play", { cards: [code] });
    else this.select(code);
  }

  private select(code: CardCode): void {
    const { selected } = this.hand;
    this.nudge = "";
    if (!selected.delete(code)) {
      if (this.scene.awaits === "play") selected.clear();
      if (selected.size < 3) selected.add(code);
      else this.nudge = "You have chosen three. Click one of them to put it back.";
    }
    this.scene = { ...this.scene, refusal: "" };
    this.draw();
  }

  private onward(action: Onward): void {
    if (action === "new_game") this.openDrawer("new_game");
    else if (action === "replay") this.request("replay", { deal: this.scene.sheet.rows.length - 1 });
    else if (action === "chart") this.request("chart");
    else this.move(action);
  }
}
