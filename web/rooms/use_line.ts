// Hearing a room's line from a component.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomLine } from "./line";

/** Hear one kind of message while this component is on the page. */
export function useMessage<Content>(line: RoomLine, kind: string, handler: (content: Content) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => line.on<Content>(kind, (content) => latest.current(content)), [line, kind]);
}

/** The newest message of a kind. */
export function useLatest<Content>(line: RoomLine, kind: string): Content | null {
  const [content, setContent] = useState<Content | null>(null);
  useMessage<Content>(line, kind, setContent);
  return content;
}

/** For a request that the worker answers later. The wait ends when `answer` changes, or with a refusal or a file. */
export function useWait(line: RoomLine, answer?: unknown) {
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
