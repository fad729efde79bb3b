// JupyterLab's ▶ Start button.

export interface NotebookPanel {
  isDisposed: boolean;
  node: HTMLElement;
  context: { ready: Promise<void>; path: string };
  content: { activeCellIndex: number; deselectAll(): void; scrollToItem(index: number): Promise<void> };
  sessionContext?: { kernelDisplayStatus: string };
}
export interface App {
  shell: { currentWidget: NotebookPanel | null };
  commands: {
    addCommand(id: string, options: { label: string; execute(): Promise<void> }): void;
    execute(id: string, args?: object): Promise<unknown>;
  };
}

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
  panel.content.activeCellIndex = 0;
  panel.content.deselectAll();
  await panel.content.scrollToItem(0);
}

export const startButton = {
  id: "hearts-edu:start",
  autoStart: true,
  activate: (app: App) => app.commands.addCommand("hearts-edu:start", { label: "▶ Start", execute: () => start(app) }),
};
