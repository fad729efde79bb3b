import { ART, type CardCode } from "./art";

/** A card's face, or its back for null. As a "button", it can be clicked. */
export function Card({ code, tag = "span" }: { code: CardCode | null; tag?: "span" | "button" }) {
  const drawing = { __html: code ? ART.faces[code] : ART.back };
  const picture = <svg viewBox="0 0 100 140" aria-hidden="true" dangerouslySetInnerHTML={drawing} />;
  const named = { class: "he-card", "data-card": code, "aria-label": code ? ART.names[code] : undefined };
  if (tag === "button")
    return (
      <button type="button" {...named}>
        {picture}
      </button>
    );
  return (
    <span role={code ? "img" : undefined} {...named}>
      {picture}
    </span>
  );
}
