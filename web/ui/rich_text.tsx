import { ART, type CardCode } from "./art";

const SUIT_LETTERS: Record<string, string> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
// Splitting on either leaves what it matched at the odd places.
const CARD = /((?:10|[2-9JQKA])[♣♦♥♠])/;
const BOLD = /\*\*(.+?)\*\*/;

/** "TH" for "10♥". */
export const codeOf = (text: string): CardCode => text.slice(0, -1).replace("10", "T") + SUIT_LETTERS[text.slice(-1)];

function chip(text: string) {
  const code = codeOf(text);
  return (
    <span class="he-chip" data-suit={code[1]} role="img" aria-label={ART.names[code]}>
      {text}
    </span>
  );
}

const withChips = (text: string) => text.split(CARD).map((piece, place) => (place % 2 ? chip(piece) : piece || null));

/** Text in which cards such as Q♠ are coloured and **this** is bold. Nothing else is markup. */
export function RichText({ text }: { text: string }) {
  return <>{text.split(BOLD).map((part, place) => (place % 2 ? <b>{withChips(part)}</b> : withChips(part)))}</>;
}

/** Text for a screen reader, with cards named in full. */
export function spoken(text: string): string {
  const pieces = text.replaceAll("**", "").split(CARD);
  return pieces.map((piece, place) => (place % 2 ? ART.names[codeOf(piece)].toLowerCase() : piece)).join("");
}
