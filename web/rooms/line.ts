// A page's websocket to the server, which calls back by itself. The other end is hearts_edu/rooms/reception.py.

const LONGEST_WAIT_MS = 3000;
// The server speaks at least every ten seconds.
const SILENCE_MS = 25_000;
// After a tap, or when a phone wakes, an answer is due much sooner.
const ANSWER_MS = 6000;

type Handler = (content: never) => void;

/** Besides the server's own messages, it says "lost" when the socket has gone, and "sent" for each request. */
export class RoomLine {
  /** The server has taken this page's hello, on the socket that is open now. */
  isOpen = false;
  private socket?: WebSocket;
  private hello?: () => object;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly handlers = new Map<string, Set<Handler>>();

  constructor() {
    const wake = () => this.hello && !document.hidden && !this.socket && this.dial();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  /** Connect, and again whenever the line is lost, each time saying what `hello` then gives. */
  call(hello: () => object): void {
    this.hello = hello;
    this.dial();
  }

  hangUp(): void {
    this.hello = undefined;
    this.drop();
  }

  /** Returns whether the request left. "done" follows it, after any "error". */
  send(action: string, data: object = {}): boolean {
    if (!this.isOpen) return false;
    this.socket?.send(JSON.stringify({ action, data }));
    this.expectWithin(ANSWER_MS);
    this.emit("sent");
    return true;
  }

  /** Returns the way to stop listening. */
  on<Content = unknown>(kind: string, handler: (content: Content) => void): () => void {
    const handlers = this.handlers.get(kind) ?? new Set();
    this.handlers.set(kind, handlers.add(handler));
    return () => void handlers.delete(handler);
  }

  private emit(kind: string, content?: object): void {
    for (const handler of [...(this.handlers.get(kind) ?? [])]) handler(content as never);
  }

  private dial(): void {
    this.drop();
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    const base = new URL(".", location.href).href;
    socket.onopen = () => socket.send(JSON.stringify({ action: "hello", data: { ...this.hello?.(), base } }));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === 1009) this.emit("error", { text: "That was too long to send." });
      this.lose();
    };
    this.socket = socket;
    this.expectWithin(ANSWER_MS * 2);
  }

  private hear(message: { kind: string }): void {
    this.expectWithin(SILENCE_MS);
    if (message.kind === "welcome") [this.isOpen, this.failures] = [true, 0];
    if (message.kind === "dismissed") this.hangUp();
    this.emit(message.kind, message);
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), ms);
  }

  private lose(): void {
    this.drop();
    // By chance, so that a whole class doesn't call back at the same instant.
    const wait = Math.min(300 * 2 ** this.failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.dial(), wait);
    this.emit("lost");
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.isOpen = false;
  }
}
