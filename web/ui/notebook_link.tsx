// A link from a widget to another notebook.

import type { AnchorHTMLAttributes } from "preact";

type Renderers = {
  resolver?: { resolveUrl(url: string): Promise<string> };
  linkHandler?: { handleLink(anchor: HTMLElement, path: string): void };
};

const renderersOf = (model: object): Renderers =>
  (model as { widget_manager?: { rendermime?: Renderers } }).widget_manager?.rendermime ?? {};

/** In Lab, have a link open its notebook as a tab, as a text cell's link does. Voilà follows it as it is. */
export async function openInLab(model: object, anchor: HTMLElement): Promise<void> {
  const { resolver, linkHandler } = renderersOf(model);
  if (!resolver || !linkHandler) return;
  const [path] = (anchor.getAttribute("href") ?? "").split("?");
  linkHandler.handleLink(anchor, decodeURIComponent(await resolver.resolveUrl(path)));
}

const handled = new WeakSet<HTMLElement>();

export function NotebookLink({ model, href, ...rest }: { model: object; href: string } & AnchorHTMLAttributes) {
  const handle = (anchor: HTMLAnchorElement | null) => {
    if (!anchor || handled.has(anchor)) return;
    handled.add(anchor);
    void openInLab(model, anchor);
  };
  // Lab's handler can't be taken off, so another address gets another element.
  return <a key={href} ref={handle} href={href} {...rest} />;
}
