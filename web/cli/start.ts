// JupyterLab's ▶ Start button.

import type { App, NotebookPanel } from "./lab";

const WAKING = ["initializing", "starting", "restarting", "autorestarting", "connecting"];
const started = new WeakSet<NotebookPanel>();

/** Run every cell and go back to the top. Cells that are run before there is a kernel only lose their outputs. */
async function start({ shell, commands }: App): Promise<void> {
  const panel = shell.currentWidget;
  const session = panel?.sessionContext;
  if (!panel || !session || started.has(panel)) return;
  started.add(panel);
  try {
    await panel.context.ready;
    // Lab's command runs whichever notebook is in front, so wait for this one to be there too.
    while (WAKING.includes(session.kernelDisplayStatus) || shell.currentWidget !== panel) {
      if (panel.isDisposed) return;
      await new Promise((wake) => setTimeout(wake, 100));
    }
  } finally {
    started.delete(panel);
  }
  await commands.execute("notebook:run-all-cells");
  if (panel.isDisposed) return;
  // The line on how to start has done its job, and a laptop needs the room for the first table.
  const cells = panel.content.widgets;
  const top = cells.length > 1 && cells[0].model.getMetadata("tags")?.includes("lab-only") ? 1 : 0;
  panel.content.activeCellIndex = top;
  panel.content.deselectAll();
  await panel.content.scrollToItem(top);
  if (top) cells[top].node.scrollIntoView({ block: "start" });
}

export const startButton = {
  id: "hearts-edu:start",
  autoStart: true,
  activate: (app: App) => app.commands.addCommand("hearts-edu:start", { label: "▶ Start", execute: () => start(app) }),
};
