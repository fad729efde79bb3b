// A widget that is drawn from its traits. The other end is `FormPage`, in hearts_edu/ui/form_page.py.

import { type ComponentType, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RulesForm } from "./house_rules";
import { connect, type Link, type Model } from "./link";
import type { UploadTerms } from "./uploads";

/** What every page's forms are drawn from. */
export type Terms = { rules: RulesForm; uploads: UploadTerms };
export type PageModel = Model & { set(name: string, value: unknown): void; save_changes(): void };
export type PageProps<Traits> = Traits & { link: Link; model: PageModel; terms: Terms };

/** What a bundle exports. `View` is given the traits `state`, `terms` and `more`, again after each change. */
export function formPage<Traits>(View: ComponentType<PageProps<Traits>>, ...more: (keyof Traits & string)[]) {
  return {
    render({ model, el }: { model: PageModel; el: HTMLElement }) {
      const link = connect(model, el);
      const names = ["state", "terms", ...more];
      const draw = () => {
        const traits = Object.fromEntries(names.map((name) => [name, model.get(name)]));
        render(<View {...({ ...traits, link, model } as PageProps<Traits>)} />, link.root);
      };
      for (const name of names) model.on(`change:${name}`, draw);
      draw();
      return () => {
        for (const name of names) model.off(`change:${name}`, draw);
        render(null, link.root);
        link.close();
      };
    },
  };
}

/** Hear Python's `tell(kind, ...)` while this component is on the page. */
export function useHeard<Content>(
  link: Link,
  kind: string,
  handler: (content: Content, buffers: BufferSource[]) => void,
): void {
  const latest = useRef<typeof handler | null>(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    link.on<Content>(kind, (content, buffers) => latest.current?.(content, buffers));
    return () => {
      latest.current = null;
    };
  }, [link, kind]);
}

/** A `key` that starts a form afresh when Python's data for it changes, and only then. */
export const keyOf = (...data: unknown[]) => JSON.stringify(data);
