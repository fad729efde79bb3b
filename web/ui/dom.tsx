// Where Preact meets elements that are made by hand.

import { type ComponentChild, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The value of an attribute that is either there or not. Preact would write out `data-x="false"`. */
export const flag = (on: unknown) => (on ? "" : undefined);

/** Plain nodes, drawn once and never updated. */
export function nodesOf(content: ComponentChild): ChildNode[] {
  const holder = document.createElement("div");
  render(content, holder);
  return [...holder.childNodes];
}

/** A place for an element that updates itself. */
export function Mounted({ element }: { element: Element }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} style="display: contents" />;
}
