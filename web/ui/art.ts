// The pack's artwork. It is drawn in `hearts_edu/ui/art.py`, and Python defines ART at the top of each bundle.

/** Rank and suit, such as "QS" or "TH". */
export type CardCode = string;

export interface CardArt {
  /** SVG definitions that the faces and the back refer to. */
  shapes: string;
  back: string;
  faces: Record<CardCode, string>;
  names: Record<CardCode, string>;
}

declare const ART: CardArt;
const given = ART;

export { given as ART };

/** Put the shared shapes in the page, once for all its widgets. */
export function installShapes(): void {
  const found: (HTMLElement & { shapes?: string }) | null = document.getElementById("he-shapes");
  if (found?.shapes === ART.shapes) return;
  const holder = found ?? document.body.appendChild(document.createElement("div"));
  Object.assign(holder, { id: "he-shapes", shapes: ART.shapes, innerHTML: `<svg>${ART.shapes}</svg>` });
  holder.setAttribute("aria-hidden", "true");
  holder.style.cssText = "position:absolute;width:0;height:0;overflow:hidden";
}
