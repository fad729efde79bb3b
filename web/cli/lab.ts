// The parts of JupyterLab that the kit uses.

import type { LuminoWidget } from "./federation";

export interface NotebookPanel {
  isDisposed: boolean;
  node: HTMLElement;
  context: { ready: Promise<void>; path: string };
  content: {
    activeCellIndex: number;
    widgets: { node: HTMLElement; model: { getMetadata(key: "tags"): string[] | undefined } }[];
    deselectAll(): void;
    scrollToItem(index: number): Promise<void>;
  };
  layout: { insertWidget(index: number, widget: LuminoWidget): void };
  sessionContext?: { kernelDisplayStatus: string };
}

export interface App {
  shell: { currentWidget: NotebookPanel | null; currentChanged?: { connect(slot: () => void): void } };
  commands: {
    addCommand(id: string, options: { label: string; execute(): Promise<void> }): void;
    execute(id: string, args?: object): Promise<unknown>;
  };
  docRegistry: { addWidgetExtension(kind: string, extension: { createNew(panel: NotebookPanel): void }): void };
  serviceManager: { serverSettings: { baseUrl: string } };
}
