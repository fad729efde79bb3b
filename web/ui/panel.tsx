import type { ComponentChildren, HTMLAttributes } from "preact";
import { RichText } from "./rich_text";

export type Tone = "info" | "good" | "bad" | "warn";

interface PanelProps extends HTMLAttributes<HTMLDivElement> {
  tone?: Tone;
  heading?: ComponentChildren;
}

/** A box with a coloured edge. */
export function Panel({ tone, heading, children, ...rest }: PanelProps) {
  return (
    <div class="he-panel" data-tone={tone} {...rest}>
      {heading && <div class="he-title">{heading}</div>}
      {children}
    </div>
  );
}

/** Rich text in which a blank line starts a paragraph. */
export function Paragraphs({ text }: { text: string }) {
  const paragraphs = text.split(/\n\s*\n/).filter(Boolean);
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p>
          <RichText text={paragraph} />
        </p>
      ))}
    </>
  );
}

/** HTML from Python, which has escaped any user's text in it. */
export function Markup({ html }: { html: string }) {
  // A table may scroll sideways, which the keyboard can do only with focus.
  const tabIndex = html.includes("<table") ? 0 : undefined;
  return <div class="he-markup" tabIndex={tabIndex} dangerouslySetInnerHTML={{ __html: html }} />;
}
