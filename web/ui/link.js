// A widget's line to its kernel: sending clicks, showing errors, and noticing when the kernel has gone.

import { button, copyText, h, installShapes, keep, refill, richText, saveFile, setAttribute } from "./common.js";

const PATIENCE_MS = 4000;
// What the server has said of each kernel. Shared by every widget on the page, so that only one asks.
const kernelReports = (window.heartsEduKernels ??= {});

/** A server that ends a kernel leaves its socket open, so Voilà's page learns of it only by asking. */
function serverHasEnded(kernel) {
  const report = (kernelReports[kernel.id] ??= { askedAt: Date.now(), ended: false });
  if (kernel.serverSettings && !report.ended && !document.hidden && Date.now() - report.askedAt > PATIENCE_MS) {
    report.askedAt = Date.now();
    const { baseUrl, token } = kernel.serverSettings;
    // Untracked, or the question itself would keep an idle Binder from being freed.
    fetch(`${baseUrl}api/kernels/${kernel.id}?no_track_activity=1`, { headers: token ? { Authorization: `token ${token}` } : {} })
      .then((reply) => (report.ended ||= reply.status === 404))
      .catch(() => {}); // A server that is out of reach shows in the socket's own state.
  }
  return report.ended;
}

/** Jupyter's theme if the page has one, and otherwise the system's. */
function isDark() {
  const light = document.body.dataset.jpThemeLight;
  if (light) return light === "false";
  const ink = getComputedStyle(document.body).color.match(/\d+/g) ?? [0];
  return Number(ink[0]) > 140;
}

/** Storage belongs to one address, and Binder may give the next session another. */
function carryOver(saved) {
  const box = h("input", { type: "text", readonly: true, value: saved, "aria-label": "Your game" });
  const copy = button("Copy my game", async () => (box.select(), (await copyText(saved)) && (copy.textContent = "Copied")));
  return h("details", {}, h("summary", {}, "Moving to a new Binder, or another computer?"),
    h("div.he-row", {}, copy, box, "At the new table, paste it under Share."));
}

function lostNotice({ kept, portable }) {
  const inApp = Boolean(document.body.dataset.voila);
  return [
    h("b", {}, "This has lost its kernel, the program that runs it. "),
    // With no kernel, Lab's plain Run All Cells runs only the first.
    inApp ? "Reload the page to go on. " : "To go on, open the Run menu and choose Restart Kernel and Run All Cells. ",
    kept && "Your play is kept in this browser, and you can then resume it. ",
    "On Binder, if that doesn't work, open your Binder link again. ",
    inApp && button("Reload", () => location.reload()),
    portable && carryOver(portable),
  ];
}

function openPage(root, title, data) {
  const page = h("iframe", { title, sandbox: "allow-scripts allow-downloads" });
  page.srcdoc = new TextDecoder().decode(data);
  const name = `${title.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.html`;
  const dialog = h(
    "dialog.he-page",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div.he-row", {}, h("b", {}, title), button("Download", () => saveFile(name, data)),
      button("Close", () => dialog.close(), { autofocus: true })),
    page,
  );
  root.append(dialog);
  dialog.showModal();
  // On a short screen, shrink the page until a replay's controls are in sight.
  page.style.zoom = Math.min(1, Math.max(0.7, page.clientHeight / 700));
}

/** Keep a copy of lesson progress under `key`. The kernel merges the two: see course/mirror.py. */
function mirror(model, link, key) {
  const kept = () => JSON.stringify(keep.get(key));
  const offer = () => {
    try {
      if (!link.lost) model.send({ kept: kept() });
    } catch {
      link.lost = true;
    }
  };
  const elsewhere = (event) => event.key === keep.prefix + key && offer();
  // Never write over what the kernel hasn't seen: another page may have just put it there.
  link.on("mirror", ({ seen, merged }) => (seen === kept() ? keep.set(key, JSON.parse(merged)) : offer()));
  window.addEventListener("storage", elsewhere);
  link.on("close", () => window.removeEventListener("storage", elsewhere));
  offer();
}

/**
 * Call first in `render`, draw inside `link.root`, and return `link.close`.
 * Set `link.kept` when the browser holds work that a new kernel can resume,
 * and `link.portable` to that work as text, if it can be pasted in elsewhere.
 */
function connect(model, el) {
  installShapes();
  const view = Math.random().toString(36).slice(2);
  const notice = h("div.he-notice", { role: "alert" });
  const root = h("div.he-body");
  // The data attribute stops Lab's one-key shortcuts from acting on keys typed in the widget.
  const frame = h("div.he", { "data-lm-suppress-shortcuts": "true" }, notice, root);
  el.append(frame);
  // Lab cancels Enter in every box inside a cell, so that no form is sent and no line is begun.
  frame.addEventListener("beforeinput", (event) => event.inputType === "insertLineBreak" && event.stopPropagation(), true);

  const handlers = {};
  const kernel = () => model.widget_manager?.kernel;
  const firstKernel = kernel()?.id;
  let error = null;
  let unheardSince = null;
  let offlineSince = null;

  const link = {
    root,
    frame,
    lost: false,
    kept: false,
    portable: null,
    on: (kind, handler) => (handlers[kind] ??= []).push(handler),
    send(action, data = {}) {
      check();
      if (link.lost) return notice.scrollIntoView({ block: "nearest" });
      error = null;
      unheardSince ??= Date.now();
      try {
        model.send({ action, data, view });
      } catch {
        link.lost = true;
      }
      check();
    },
    close() {
      clearInterval(watch);
      model.off("msg:custom", hear);
      emit("close");
    },
  };
  const emit = (kind, ...details) => handlers[kind]?.forEach((handler) => handler(...details));

  function check() {
    const now = kernel();
    const ended = now?.isDisposed || ["dead", "restarting", "autorestarting"].includes(now?.status);
    const gone = firstKernel && (now?.id !== firstKernel || ended || serverHasEnded(now));
    const unplugged = Boolean(el.closest(".jupyter-widgets-disconnected"));
    link.lost = Boolean(link.lost || gone);
    offlineSince = now && now.connectionStatus !== "connected" ? (offlineSince ?? Date.now()) : null;
    const overdue = (since) => since !== null && Date.now() - since > PATIENCE_MS;
    const lost = link.lost || unplugged || overdue(offlineSince);
    const state = lost ? "lost" : error ? "error" : overdue(unheardSince) ? "waiting" : null;
    setAttribute(frame, "data-link", state);
    frame.dataset.theme = isDark() ? "dark" : "light";
    refill(notice, state && [state, error], () => {
      if (state === "lost") return lostNotice(link);
      if (state === "error") return [richText(error), " ", button("Dismiss", () => ((error = null), check()))];
      return "Waiting for the kernel. If another cell is running, your click counts once it has finished.";
    });
  }

  function hear(message, buffers) {
    if (message.view && message.view !== view) return;
    unheardSince = null;
    if (message.kind === "heard" || message.kind === "done") setAttribute(frame, "data-busy", message.kind === "heard");
    if (message.kind === "error") error = message.text;
    if (message.kind === "download") saveFile(message.name, buffers[0]);
    if (message.kind === "page") openPage(frame, message.title, buffers[0]);
    emit(message.kind, message, buffers);
    check();
    if (message.kind === "error") notice.scrollIntoView({ block: "nearest" });
  }

  model.on("msg:custom", hear);
  const watch = setInterval(check, 500);
  check();
  if (model.get("mirror_key")) mirror(model, link, model.get("mirror_key"));
  return link;
}

export { connect, openPage };
