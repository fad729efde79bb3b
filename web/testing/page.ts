// A stand-in for anywidget's model, and clicks as a user makes them.

import type { Kernel } from "../ui/kernel";

type Handler = (...details: unknown[]) => void;

export class FakeModel {
  sent: { action?: string; data?: object; view?: string }[] = [];
  kernel: Kernel = { id: "first", status: "idle", connectionStatus: "connected", isDisposed: false };
  widget_manager = { kernel: this.kernel };
  private handlers: [string, Handler][] = [];

  constructor(private traits: Record<string, unknown> = {}) {}

  get = (name: string) => this.traits[name];
  send = (message: object) => this.sent.push(message);
  on = (event: string, handler: Handler) => this.handlers.push([event, handler]);
  off = (event: string, handler: Handler) => {
    this.handlers = this.handlers.filter((each) => each[0] !== event || each[1] !== handler);
  };

  /** Change traits, as Python does. */
  set(traits: Record<string, unknown>): void {
    this.traits = { ...this.traits, ...traits };
    for (const name of Object.keys(traits)) this.emit(`change:${name}`);
  }

  /** As `Widget.tell` does. */
  tell(kind: string, content: object = {}, buffers: BufferSource[] = []): void {
    this.emit("msg:custom", { kind, ...content }, buffers);
  }

  private emit(event: string, ...details: unknown[]): void {
    for (const [name, handler] of this.handlers) if (name === event) handler(...details);
  }
}

export const newHolder = () => document.body.appendChild(document.createElement("div"));

export const findButton = (scope: Element, name: string) =>
  [...scope.querySelectorAll("button")].find((each) => (each.getAttribute("aria-label") ?? each.textContent) === name);

/** `detail` counts the clicks of a double click. */
export function click(element: HTMLElement, detail = 1): void {
  element.focus();
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
}

export function press(scope: Element, name: string, detail = 1): void {
  const button = findButton(scope, name);
  if (!button) throw new Error(`There is no ${name} button in: ${scope.textContent}`);
  click(button, detail);
}
