// A widget's line to its kernel: sending clicks, showing errors, and saying when the kernel has gone.

import { saveFile } from "./browser";
import { Frame } from "./frame";
import { isOverdue, type Kernel, watchKernel } from "./kernel";
import { mirror } from "./mirror";
import { ErrorNotice, LostNotice, WAITING } from "./notices";
import { openPage } from "./page_dialog";

const CHECK_MS = 500;

/** What is used of anywidget's model. */
export interface Model<Traits = Record<string, unknown>> {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  get(name: "mirror_key"): string | undefined;
  on(event: string, handler: (...details: never[]) => void): void;
  off(event: string, handler: (...details: never[]) => void): void;
  send(message: object): void;
  widget_manager?: { kernel?: Kernel | null };
}

/** From `Widget.tell` in Python. It is for one view of the widget, or else for all. */
type Message = { view?: string | null } & (
  | { kind: "heard" | "done" }
  | { kind: "error"; text: string }
  | { kind: "download"; name: string }
  | { kind: "page"; title: string }
);

export interface Link {
  /** Draw in here. */
  readonly root: HTMLElement;
  readonly frame: HTMLElement;
  /** The kernel has gone for good. */
  lost: boolean;
  /** Set this when the browser holds work that a new kernel can resume. */
  kept: boolean;
  /** Set this to that work as text, if it can be pasted in elsewhere. */
  portable: string | null;
  /** Ask for `Widget.receive(action, data)` in Python, and return whether the request left. */
  send(action: string, data?: object): boolean;
  /** Hear `Widget.tell(kind, ...)`. Each request ends with "done". The link itself says "lost" and "close". */
  on<Content = unknown>(kind: string, handler: (content: Content, buffers: BufferSource[]) => void): void;
  close(): void;
}

function suitToLab(frame: HTMLElement): void {
  // Or Lab's one-key shortcuts would act on keys typed in the widget.
  frame.dataset.lmSuppressShortcuts = "true";
  // Lab cancels Enter in every box inside a cell, so that no form is sent and no line is begun.
  frame.addEventListener(
    "beforeinput",
    (event) => event.inputType === "insertLineBreak" && event.stopPropagation(),
    true,
  );
}

/** Call first in a widget's `render`, and return `link.close` from there. */
export function connect<Traits>(model: Model<Traits>, el: HTMLElement): Link {
  const view = Math.random().toString(36).slice(2);
  const frame = new Frame(el);
  const kernelState = watchKernel(() => model.widget_manager?.kernel);
  const handlers: Record<string, ((content: never, buffers: BufferSource[]) => void)[]> = {};
  let error: string | null = null;
  let unheardSince: number | null = null;

  const link: Link = {
    root: frame.body,
    frame: frame.el,
    lost: false,
    kept: false,
    portable: null,
    on(kind, handler) {
      handlers[kind] = [...(handlers[kind] ?? []), handler];
    },
    send(action, data = {}) {
      check();
      if (link.lost) {
        frame.scrollToNotice();
        return false;
      }
      error = null;
      unheardSince ??= Date.now();
      post({ action, data, view });
      check();
      return !link.lost;
    },
    close() {
      clearInterval(watch);
      model.off("msg:custom", hear);
      emit("close");
    },
  };

  function emit(kind: string, content?: Message, buffers: BufferSource[] = []): void {
    for (const handler of handlers[kind] ?? []) handler(content as never, buffers);
  }

  function lose(): void {
    if (link.lost) return;
    link.lost = true;
    emit("lost");
  }

  function post(message: object): void {
    try {
      if (!link.lost) model.send(message);
    } catch {
      lose();
    }
  }

  function dismiss(): void {
    error = null;
    check();
  }

  function check(): void {
    const kernel = kernelState();
    if (kernel === "ended") lose();
    if (link.lost || kernel === "offline" || el.closest(".jupyter-widgets-disconnected")) {
      frame.show("lost", <LostNotice kept={link.kept} portable={link.portable} />);
    } else if (error) frame.show("error", <ErrorNotice text={error} dismiss={dismiss} />);
    else if (isOverdue(unheardSince)) frame.show("waiting", WAITING);
    else frame.show(null);
  }

  function hear(message: Message, buffers: BufferSource[]): void {
    if (message.view && message.view !== view) return;
    unheardSince = null;
    if (message.kind === "heard" || message.kind === "done")
      frame.el.toggleAttribute("data-busy", message.kind === "heard");
    if (message.kind === "error") error = message.text;
    if (message.kind === "download") saveFile(message.name, buffers[0]);
    if (message.kind === "page") openPage(frame.el, message.title, buffers[0]);
    emit(message.kind, message, buffers);
    check();
    if (message.kind === "error") frame.scrollToNotice();
  }

  suitToLab(frame.el);
  model.on("msg:custom", hear);
  const watch = setInterval(check, CHECK_MS);
  check();
  const mirrorKey = model.get("mirror_key");
  if (mirrorKey) mirror(link, mirrorKey, post);
  return link;
}
