// The bar above each notebook in JupyterLab, which also keeps the learner's place.

import { BAR_HEIGHT, barFor, bookmark, encodePath } from "./bar";
import type { Lumino } from "./federation";
import type { App, NotebookPanel } from "./lab";

export function labBar({ Widget }: Lumino): object {
  function activate({ commands, docRegistry, serviceManager, shell }: App): void {
    const { baseUrl } = serviceManager.serverSettings;
    const barred = new WeakSet<NotebookPanel>();

    const open = (path: string, click: MouseEvent) => {
      if (click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      commands.execute("docmanager:open", { path });
    };
    const direct = (anchor: HTMLAnchorElement, path: string) => {
      anchor.href = `${baseUrl}lab/tree/${encodePath(path)}`;
      anchor.onclick = (click) => open(path, click);
    };
    // Lab does this for links in text cells. One on a table would load the whole of Lab again.
    const followLink = (panel: NotebookPanel, click: MouseEvent) => {
      const href = (click.target as Element).closest(".he-markup a[href$='.ipynb']")?.getAttribute("href");
      const target = href && new URL(href, `course:/${encodePath(panel.context.path)}`);
      if (target && target.protocol === "course:") open(decodeURIComponent(target.pathname.slice(1)), click);
    };
    const keepPlace = () => {
      const panel = shell.currentWidget;
      if (panel && barred.has(panel)) bookmark(baseUrl, panel.context.path);
    };
    const addBar = async (panel: NotebookPanel) => {
      panel.node.addEventListener("click", (click) => followLink(panel, click));
      const node = await barFor(baseUrl, panel.context.path, direct);
      if (!node || panel.isDisposed) return;
      node.style.minHeight = `${BAR_HEIGHT}px`; // by which Lab lays it out
      // Over the toolbar, since each notebook says that ▶ Start is in the bar just above it.
      panel.layout.insertWidget(0, new Widget({ node }));
      barred.add(panel);
      keepPlace();
    };
    docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void addBar(panel) });
    shell.currentChanged?.connect(keepPlace);
  }
  return { id: "hearts-edu:bar", autoStart: true, activate };
}
