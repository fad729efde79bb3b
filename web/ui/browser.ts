// What the browser itself offers: storage, downloads and the clipboard.

const PREFIX = "hearts-edu:1:";

/** The browser's own storage. It may be full or switched off, and then `set` returns false. */
export const keep = {
  prefix: PREFIX,
  get<Value = null>(key: string, otherwise: Value = null as Value): Value {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  set(key: string, value: unknown): boolean {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

export function saveFile(name: string, data: BlobPart): void {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the text reached the clipboard, which browsers allow only on https and localhost. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
