// The bar on every page. The server says where its links go: see cli/bar.py.

export interface BarLink {
  label: string;
  path: string;
  current: string;
}

export const BAR_HEIGHT = 32;
const STYLE = `
.he-bar {
  container: bar / inline-size; display: flex; justify-content: center; box-sizing: border-box; height: ${BAR_HEIGHT}px;
  border-bottom: 1px solid var(--jp-border-color2, #ddd); background: var(--jp-layout-color1, #fff);
  font: 14px/${BAR_HEIGHT - 3}px system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif;
}
.he-bar a {
  flex: 0 1 104px; border-bottom: 3px solid transparent; color: var(--jp-ui-font-color1, #222);
  text-align: center; text-decoration: none; white-space: nowrap;
}
.he-bar a:hover { background: var(--jp-layout-color2, #eee); }
.he-bar a:focus-visible { outline: 2px solid var(--jp-brand-color1, #1976d2); outline-offset: -2px; }
.he-bar a:not([aria-current="false"]) { border-color: #c79a1e; font-weight: 700; }
@container bar (max-width: 624px) { .he-bar a { flex: 1 1 auto; font-size: min(14px, 3.6cqw); } }
@media print { .he-bar { display: none; } }`;

export const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

function ask(baseUrl: string, path: string, method: "GET" | "POST"): Promise<Response> {
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  return fetch(`${baseUrl}hearts-edu/bar?${new URLSearchParams({ path })}`, { method, headers });
}

/** The bar for the page at `path`, or null if that is no part of a course, or the server has gone. */
export async function barFor(
  baseUrl: string,
  path: string,
  direct: (anchor: HTMLAnchorElement, path: string) => void,
): Promise<HTMLElement | null> {
  const reply = await ask(baseUrl, path, "GET").catch(() => null);
  const links: BarLink[] = reply?.ok ? (await reply.json()).links : [];
  if (!links.length) return null;
  addStyle("he-bar-style", STYLE);
  const bar = Object.assign(document.createElement("nav"), { className: "he-bar" });
  bar.setAttribute("aria-label", "Hearts");
  for (const link of links) {
    const anchor = bar.appendChild(Object.assign(document.createElement("a"), { textContent: link.label }));
    anchor.setAttribute("aria-current", link.current);
    direct(anchor, link.path);
  }
  return bar;
}

/** Have the course open on this page next time. If the server has gone, the page says so for itself. */
export function bookmark(baseUrl: string, path: string): void {
  ask(baseUrl, path, "POST").catch(() => {});
}

export function addStyle(id: string, textContent: string): void {
  if (document.getElementById(id)) return;
  document.head.append(Object.assign(document.createElement("style"), { id, textContent }));
}
