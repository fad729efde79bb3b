// The room and the secret in a page's address, and what its tab remembers of them.

/** What lasts through a reload of this tab alone. Storage may be switched off. */
export const tab = {
  get(key: string): string | null {
    try {
      return sessionStorage.getItem(`hearts-edu:${location.pathname}:${key}`);
    } catch {
      return null;
    }
  },
  set(key: string, value: string): boolean {
    try {
      sessionStorage.setItem(`hearts-edu:${location.pathname}:${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

/** The secret in the page's link. It leaves the address bar, which a whole class may be looking at. */
export function secretOfLink(): string {
  const given = location.hash.slice(1);
  if (given && tab.set("secret", given)) history.replaceState(null, "", location.pathname + location.search);
  // Pasting a link that differs only after the # loads no page.
  addEventListener("hashchange", () => location.reload());
  return given || tab.get("secret") || "";
}

export const roomOfLink = () => new URLSearchParams(location.search).get("room") ?? "";

export const putRoomInLink = (code: string | null) =>
  history.replaceState(null, "", `${location.pathname}${code ? `?room=${code}` : ""}${location.hash}`);
