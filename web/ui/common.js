// Helpers for the scripts that make their elements by hand.

import { createElement } from "preact";
import { copyText, keep } from "./browser";
import { Card } from "./card";
import { nodesOf } from "./dom";
import { RichText, codeOf } from "./rich_text";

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

/** A card by its code ("QS"), or a card's back for null. Pass "button" for one that can be clicked. */
const cardEl = (code, tag) => nodesOf(createElement(Card, { code, tag }))[0];

const richText = (text) => nodesOf(createElement(RichText, { text }));

export { button, cardEl, codeOf, copyText, fill, h, keep, refill, richText, setAttribute };
