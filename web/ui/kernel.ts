// Noticing that a widget's kernel has gone.

export const PATIENCE_MS = 4000;

/** What is used of Jupyter's connection to a kernel. */
export interface Kernel {
  id: string;
  status: string;
  connectionStatus: string;
  isDisposed: boolean;
  serverSettings?: { baseUrl: string; token: string };
}

declare global {
  /** What the server has said of each kernel. Shared by every widget on the page, so that only one asks. */
  var heartsEduKernels: Record<string, { askedAt: number; ended: boolean }> | undefined;
}

export const isOverdue = (since: number | null) => since !== null && Date.now() - since > PATIENCE_MS;

/** A server that ends a kernel leaves its socket open, so Voilà's page learns of it only by asking. */
function serverHasEnded({ id, serverSettings }: Kernel): boolean {
  globalThis.heartsEduKernels ??= {};
  globalThis.heartsEduKernels[id] ??= { askedAt: Date.now(), ended: false };
  const report = globalThis.heartsEduKernels[id];
  if (serverSettings && !report.ended && !document.hidden && isOverdue(report.askedAt)) {
    report.askedAt = Date.now();
    const { baseUrl, token } = serverSettings;
    // Untracked, or the question itself would keep an idle Binder from being freed.
    fetch(`${baseUrl}api/kernels/${id}?no_track_activity=1`, {
      headers: token ? { Authorization: `token ${token}` } : {},
    })
      .then((reply) => {
        report.ended ||= reply.status === 404;
      })
      .catch(() => {}); // A server that is out of reach shows in the socket's own state.
  }
  return report.ended;
}

/** A function that says how the kernel is. One that is "offline" may come back; one that has "ended" never does. */
export function watchKernel(current: () => Kernel | null | undefined): () => "working" | "offline" | "ended" {
  const first = current()?.id;
  let offlineSince: number | null = null;
  return () => {
    const kernel = current();
    offlineSince = kernel && kernel.connectionStatus !== "connected" ? (offlineSince ?? Date.now()) : null;
    if (first) {
      if (kernel?.id !== first || kernel.isDisposed) return "ended";
      if (["dead", "restarting", "autorestarting"].includes(kernel.status) || serverHasEnded(kernel)) return "ended";
    }
    return isOverdue(offlineSince) ? "offline" : "working";
  };
}
