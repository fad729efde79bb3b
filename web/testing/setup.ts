// Runs before each file of tests: the card art, and the parts of a browser that jsdom lacks.

import { afterEach, vi } from "vitest";
import { samples } from "./samples";

vi.stubGlobal("ART", samples.art);
// As for someone who asks for reduced motion, since jsdom can't animate.
vi.stubGlobal("matchMedia", () => ({ matches: true }));
vi.stubGlobal(
  "ResizeObserver",
  class {
    observe() {}
    disconnect() {}
  },
);
Element.prototype.scrollIntoView = vi.fn();

afterEach(() => {
  document.body.replaceChildren();
  localStorage.clear();
  globalThis.heartsEduKernels = {};
  vi.clearAllMocks();
});
