// Helpers for every widget. Python puts ART before each bundle.

/** An element. Children that are strings become text, never markup. */
function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else setAttribute(element, key, value);
  }
  fill(element, ...children);
  return element;
}

function setAttribute(element, key, value) {
  if (value === false || value === null || value === undefined) element.removeAttribute(key);
  else element.setAttribute(key, value === true ? "" : value);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/** Rebuild an element only when `data` has changed, so that focus and open details survive. */
function refill(element, data, build) {
  const key = JSON.stringify(data ?? null);
  if (element.drawnFrom === key) return;
  element.drawnFrom = key;
  fill(element, data ? build(data) : []);
}

/** A button on which a double click counts once. */
function button(label, action, attributes = {}) {
  const onclick = (event) => event.detail !== 2 && action(event);
  return h("button.he-button", { type: "button", onclick, ...attributes }, label);
}

function installShapes() {
  let holder = document.getElementById("he-shapes");
  if (holder?.shapes === ART.shapes) return;
  holder ??= document.body.appendChild(h("div", { id: "he-shapes", "aria-hidden": "true" }));
  holder.style.cssText = "position:absolute;width:0;height:0;overflow:hidden";
  holder.innerHTML = `<svg>${ART.shapes}</svg>`;
  holder.shapes = ART.shapes;
}

/** A card by its code ("QS"), or a card's back for null. Pass "button" for one that can be clicked. */
function cardEl(code, tag = "span") {
  const card = h(`${tag}.he-card`, { "data-card": code, "aria-label": code && ART.names[code] });
  if (tag === "button") card.type = "button";
  else if (code) card.setAttribute("role", "img");
  card.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">${code ? ART.faces[code] : ART.back}</svg>`;
  return card;
}

const SUIT_LETTERS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const CARD_IN_TEXT = /((?:10|[2-9JQKA])[♣♦♥♠])/;
const codeOf = (text) => text.slice(0, -1).replace("10", "T") + SUIT_LETTERS[text.at(-1)];

/** Text in which cards such as Q♠ are coloured and **this** is bold. Nothing else is markup. */
function richText(text) {
  const chips = (part) =>
    part.split(CARD_IN_TEXT).map((piece, place) => {
      if (place % 2 === 0) return piece;
      const code = codeOf(piece);
      return h("span.he-chip", { "data-suit": code[1], role: "img", "aria-label": ART.names[code] }, piece);
    });
  return text.split(/\*\*(.+?)\*\*/).map((part, place) => (place % 2 ? h("b", {}, chips(part)) : chips(part)));
}

/** Text for a screen reader, with cards named in full. */
function spoken(text) {
  const parts = text.replaceAll("**", "").split(CARD_IN_TEXT);
  return parts.map((piece, place) => (place % 2 ? ART.names[codeOf(piece)].toLowerCase() : piece)).join("");
}

/** The browser's own storage. It may be full or switched off, and then `set` returns false. */
const keep = {
  prefix: "hearts-edu:1:",
  get(key, otherwise = null) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key)) ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

function saveFile(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the text reached the clipboard, which browsers allow only on https and localhost. */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export { base64Of, button, cardEl, codeOf, copyText, fill, h, installShapes, keep, refill, richText, saveFile, setAttribute, spoken };
