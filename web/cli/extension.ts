// The kit's extension for JupyterLab and Voilà.

interface Container {
  init(): void;
  get(module: string): Promise<() => unknown>;
}
declare const _JUPYTERLAB: Record<string, Container | undefined>;

interface PlotlyFigure {
  layout?: { width?: number };
  config?: object;
}
interface Output {
  data: Record<string, PlotlyFigure>;
  setData(): void;
}
interface PlotlyRenderer {
  node: HTMLElement & { on(event: string, listener: () => void): void };
  disposed: { connect(slot: () => void): void };
  renderModel(output: Output): Promise<void>;
  update(): void;
}
interface PlotlyExtension {
  MIME_TYPE: string;
  RenderedPlotly: { prototype: PlotlyRenderer };
}

interface NotebookPanel {
  isDisposed: boolean;
  context: { ready: Promise<void> };
  content: { activeCellIndex: number; deselectAll(): void; scrollToItem(index: number): Promise<void> };
  sessionContext?: { kernelDisplayStatus: string };
}
interface App {
  shell: { currentWidget: NotebookPanel | null };
  commands: {
    addCommand(id: string, options: { label: string; execute(): Promise<void> }): void;
    execute(id: string): Promise<unknown>;
  };
}

{
  /**
   * Plotly's renderer stores a picture of each figure in its output, and from then on shows that in place of
   * the figure. It also misses most changes of width. So it gets a copy of the output, and is told of them.
   */
  const keepFiguresLive = async (): Promise<void> => {
    const load = await _JUPYTERLAB["jupyterlab-plotly"]?.get("./mimeExtension");
    if (!load) return;
    const { MIME_TYPE, RenderedPlotly } = load() as PlotlyExtension;
    const render = RenderedPlotly.prototype.renderModel;
    const watched = new WeakSet<PlotlyRenderer>();

    RenderedPlotly.prototype.renderModel = async function (output) {
      const figure = structuredClone(output.data[MIME_TYPE]);
      // Outputs in older notebooks ask to be responsive, which costs them their height.
      figure.config = { ...figure.config, responsive: false };
      // A scroll bar, shown for a moment as the page narrows, would be taken off the figure's height.
      this.node.style.overflow = figure.layout?.width ? "" : "hidden";
      await render.call(this, { data: { [MIME_TYPE]: figure }, setData() {} });
      if (watched.has(this)) return;
      watched.add(this);
      followWidth(this);
      this.node.on("plotly_animationinterrupted", expectRejection);
    };
  };

  /** Plotly ends a paused animation by rejecting, with no reason, a promise that only its own button holds. */
  const expectRejection = (): void => addEventListener("unhandledrejection", handleRejection, { once: true });
  const handleRejection = (event: PromiseRejectionEvent): void => {
    if (event.reason === undefined) event.preventDefault();
  };

  const followWidth = (renderer: PlotlyRenderer): void => {
    const observer = new ResizeObserver(() => {
      const room = renderer.node.clientWidth;
      if (room && room !== renderer.node.querySelector(".svg-container")?.clientWidth) renderer.update();
    });
    observer.observe(renderer.node);
    renderer.disposed.connect(() => observer.disconnect());
  };

  const WAKING = ["initializing", "starting", "restarting", "autorestarting", "connecting"];
  const started = new WeakSet<NotebookPanel>();

  /** Run every cell and go back to the top. Cells that are run before there is a kernel only lose their outputs. */
  const start = async ({ shell, commands }: App): Promise<void> => {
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
  };

  const plugin = {
    id: "hearts-edu:start",
    autoStart: true,
    activate: (app: App) => app.commands.addCommand(plugin.id, { label: "▶ Start", execute: () => start(app) }),
  };

  // What Jupyter expects of a prebuilt extension. It awaits `get` before it draws anything.
  const container: Container = {
    init() {},
    async get() {
      await keepFiguresLive();
      return () => ({ __esModule: true, default: plugin });
    },
  };
  const page = window as { _JUPYTERLAB?: typeof _JUPYTERLAB };
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["hearts-edu"] = container;
}
