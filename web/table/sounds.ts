// The table's sounds. They are synthesised, so nothing is fetched.

import type { Scene } from "./scene";

type Note = [start: number, seconds: number, hertz: number, volume: number, wave?: OscillatorType];

const SOUNDS = {
  card: [[0, 0.05, 190, 0.2, "triangle"]],
  trick: [
    [0, 0.07, 330, 0.08],
    [0.06, 0.1, 247, 0.08],
  ],
  // Pitches that belong to no chord, falling, as glass does.
  broken: [
    [0, 0.08, 1250, 0.12, "square"],
    [0, 0.5, 3140, 0.1],
    [0.05, 0.35, 4310, 0.07],
    [0.11, 0.4, 2630, 0.09],
    [0.19, 0.3, 3720, 0.06],
    [0.28, 0.45, 2090, 0.07],
  ],
  queen: [
    [0, 0.22, 196, 0.25, "triangle"],
    [0.2, 0.55, 139, 0.25, "triangle"],
  ],
  moon: [
    [0, 0.3, 523, 0.14],
    [0.13, 0.3, 659, 0.14],
    [0.26, 0.3, 784, 0.14],
    [0.39, 0.8, 1047, 0.14],
  ],
} satisfies Record<string, Note[]>;
export type Sound = keyof typeof SOUNDS;

/** What is heard as `scene` follows `before`. Only a move makes a sound, so an undo or a reload makes none. */
export function soundOf(scene: Scene, before: Scene): Sound | null {
  const { kind, cards } = scene.event;
  if (kind === "play") {
    if (scene.broken && before.broken === false) return "broken";
    return cards[0] === "QS" ? "queen" : "card";
  }
  if (kind !== "take" && kind !== "moon" && kind !== "finish") return null;
  return scene.result?.moon ? "moon" : "trick";
}

let speaker: AudioContext | undefined;

/** Call this during a click or a key press, which is the only time that Safari lets sound start. */
export async function wakeSpeaker(): Promise<void> {
  if (typeof AudioContext === "undefined") return;
  speaker ??= new AudioContext();
  // A machine with no loudspeaker refuses, and the table is then silent.
  await speaker.resume().catch(() => {});
}

export function playSound(sound: Sound): void {
  // Notes given to a sleeping speaker would all sound at once when it woke.
  if (speaker?.state !== "running") return;
  const notes: Note[] = SOUNDS[sound];
  for (const [start, seconds, frequency, volume, type = "sine"] of notes) {
    const at = speaker.currentTime + start;
    const tone = new OscillatorNode(speaker, { type, frequency });
    const fade = new GainNode(speaker, { gain: 0 });
    fade.gain.setValueAtTime(0, at);
    fade.gain.linearRampToValueAtTime(volume, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(fade).connect(speaker.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
