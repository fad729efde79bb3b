// Plotly's figures: kept live, as wide as their place, and in Voilà fetched after the tables.

import { containers, type Lumino, type LuminoWidget } from "./federation";

const MIME_TYPE = "application/vnd.plotly.v1+json";
const PLOTLY_HEIGHT = 360; // of a figure that names none
const FIRST_LOOK_MS = 1500;

interface PlotlyFigure {
  layout?: { width?: number; height?: number };
  config?: object;
}
interface Output {
  data: Record<string, PlotlyFigure>;
  setData(): void;
}
interface PlotlyRenderer extends LuminoWidget {
  node: HTMLElement & { on(event: string, listener: () => void): void };
  disposed: { connect(slot: () => void): void };
  renderModel(output: Output): Promise<void>;
  update(): void;
}
interface PlotlyExtension {
  RenderedPlotly: { prototype: PlotlyRenderer };
  rendererFactory: { createRenderer(options: object): PlotlyRenderer };
}

let plotly: Promise<PlotlyExtension | undefined> | undefined;

/** Plotly's extension, with its figures kept live. */
export function loadPlotly(): Promise<PlotlyExtension | undefined> {
  plotly ??= (async () => {
    const load = await containers()["jupyterlab-plotly"]?.get("./mimeExtension");
    return load && keepFiguresLive(load() as PlotlyExtension);
  })();
  return plotly;
}

/**
 * Plotly's renderer stores a picture of each figure in its output, and from then on shows that in place of
 * the figure. It also misses most changes of width. So it gets a copy of the output, and is told of them.
 */
function keepFiguresLive(extension: PlotlyExtension): PlotlyExtension {
  const { prototype } = extension.RenderedPlotly;
  const render = prototype.renderModel;
  const watched = new WeakSet<PlotlyRenderer>();

  prototype.renderModel = async function (output) {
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
  return extension;
}

/** Plotly ends a paused animation by rejecting, with no reason, a promise that only its own button holds. */
const expectRejection = (): void => addEventListener("unhandledrejection", handleRejection, { once: true });
const handleRejection = (event: PromiseRejectionEvent): void => {
  if (event.reason === undefined) event.preventDefault();
};

function followWidth(renderer: PlotlyRenderer): void {
  const observer = new ResizeObserver(() => {
    const room = renderer.node.clientWidth;
    if (room && room !== renderer.node.querySelector(".svg-container")?.clientWidth) renderer.update();
  });
  observer.observe(renderer.node);
  renderer.disposed.connect(() => observer.disconnect());
}

/** Resolves when `node` comes into sight, or else once the page's widgets have been on show for a moment. */
function turnOf(node: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const go = () => {
      sight.disconnect();
      clearInterval(watch);
      resolve();
    };
    let since = Date.now();
    let isInSight = false;
    const sight = new IntersectionObserver((entries) => {
      isInSight = entries[entries.length - 1].isIntersecting;
    });
    // Until the widgets above it have their heights, a figure far down the page is in sight too.
    const watch = setInterval(() => {
      if (widgetsAreLoading()) since = Date.now();
      else if (isInSight || Date.now() - since > FIRST_LOOK_MS) go();
    }, 100);
    sight.observe(node);
  });
}

const PATIENCE_MS = 10_000;
let firstAsked: number | undefined;

/** A widget that never comes keeps nobody waiting for long. */
function widgetsAreLoading(): boolean {
  firstAsked ??= Date.now();
  const views = document.querySelectorAll(".jp-OutputArea-output.lm-Panel:not(.he-figure, :has(.he-figure))");
  const isBlank = (view: Element) => ["", "Loading widget..."].includes(view.textContent ?? "");
  return Date.now() - firstAsked < PATIENCE_MS && [...views].some(isBlank);
}

/** Takes the place of plotly's own extension, whose 4.7 MB Voilà would fetch and run before it drew anything. */
export function laterFigures({ Panel }: Lumino): object {
  class LaterFigure extends Panel {
    private renderer?: PlotlyRenderer;
    private latest?: Output;

    constructor(private readonly options: object) {
      super();
      this.addClass("he-figure");
    }

    async renderModel(output: Output): Promise<void> {
      this.latest = output;
      // Its room is kept, so that the page doesn't jump when it comes.
      this.node.style.minHeight = `${output.data[MIME_TYPE].layout?.height ?? PLOTLY_HEIGHT}px`;
      this.node.dataset.waiting = "";
      if (!plotly) await turnOf(this.node);
      const extension = await loadPlotly();
      if (this.isDisposed || this.latest !== output) return;
      if (!extension) throw new Error("Plotly's extension for Jupyter isn't installed.");
      if (!this.renderer) {
        this.renderer = extension.rendererFactory.createRenderer(this.options);
        this.addWidget(this.renderer);
      }
      await this.renderer.renderModel(output);
      this.node.style.minHeight = "";
      delete this.node.dataset.waiting;
    }
  }
  const rendererFactory = {
    safe: true,
    mimeTypes: [MIME_TYPE],
    createRenderer: (options: object) => new LaterFigure(options),
  };
  return { id: "hearts-edu:figures", rendererFactory, rank: 2, dataType: "json" };
}
