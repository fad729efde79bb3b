// The box that every page draws in. It knows nothing of Jupyter's kernels, so a page without one can use it too.

import { type ComponentChild, render } from "preact";
import { installShapes } from "./art";
import { Mounted } from "./dom";

/** What is wrong with the line to Python. It sets the notice's colour, and "lost" greys out the page. */
export type Trouble = "lost" | "error" | "waiting";

/** Jupyter's theme if the page has one, and otherwise the page's own ink. */
function isDark(): boolean {
  const light = document.body.dataset.jpThemeLight;
  if (light) return light === "false";
  return Number(getComputedStyle(document.body).color.match(/\d+/)?.[0]) > 140;
}

export class Frame {
  readonly el = document.createElement("div");
  /** Draw in here. */
  readonly body = Object.assign(document.createElement("div"), { className: "he-body" });

  constructor(parent: Element) {
    installShapes();
    this.el.className = "he";
    parent.append(this.el);
    this.show(null);
  }

  /** Show a notice over the page, or with null none, and follow the theme. */
  show(trouble: Trouble | null, notice?: ComponentChild): void {
    if (trouble) this.el.dataset.link = trouble;
    else delete this.el.dataset.link;
    this.el.dataset.theme = isDark() ? "dark" : "light";
    render(
      <>
        <div class="he-notice" role="alert">
          {notice}
        </div>
        <Mounted element={this.body} />
      </>,
      this.el,
    );
  }

  scrollToNotice(): void {
    this.el.querySelector(".he-notice")?.scrollIntoView({ block: "nearest" });
  }
}
