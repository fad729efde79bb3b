// The bar on Voilà's pages, which also keeps the learner's place.

import { addStyle, BAR_HEIGHT, barFor, bookmark, encodePath } from "./bar";

const STYLE = `
body > .he-bar { position: fixed; z-index: 20; inset: 0 0 auto; }
body:has(> .he-bar) { border-top: ${BAR_HEIGHT}px solid transparent; box-sizing: border-box; }
html:has(.he-bar) { scroll-padding-top: ${BAR_HEIGHT}px; }`;

/** Its other pages, besides notebooks, are lists of files and errors. */
export async function showAppBar(isNotebook: boolean): Promise<void> {
  const [, baseUrl, route, rest] = location.pathname.match(/^(.*?\/)voila\/(render|tree)\/?(.*)$/) ?? [];
  if (!route) return;
  const path = decodeURIComponent(rest);
  const theme = new URLSearchParams(location.search).get("theme") === "dark" ? "?theme=dark" : "";
  const bar = await barFor(baseUrl, path, (anchor, target) => {
    anchor.href = `${baseUrl}voila/render/${encodePath(target)}${theme}`;
  });
  if (!bar) return;
  addStyle("he-app-bar-style", STYLE);
  document.body.prepend(bar);
  if (!isNotebook) return;
  const keepPlace = () => document.hidden || bookmark(baseUrl, path);
  document.addEventListener("visibilitychange", keepPlace);
  keepPlace();
}
