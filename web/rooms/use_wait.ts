import { useLayoutEffect, useState } from "preact/hooks";
import type { SectionProps } from "./sections";

/** For a request that the worker answers later. The wait ends when `answer` changes, or with a refusal or a file. */
export function useWait(line: SectionProps["line"], answer?: unknown) {
  const [waiting, setWaiting] = useState(false);
  useLayoutEffect(() => setWaiting(false), [answer]);
  useLayoutEffect(() => {
    const offs = ["error", "debrief", "download", "lost"].map((kind) => line.on(kind, () => setWaiting(false)));
    return () => {
      for (const off of offs) off();
    };
  }, [line]);
  return [waiting, (action: string, data: object = {}) => setWaiting(line.send(action, data))] as const;
}
