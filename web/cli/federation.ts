// How a prebuilt extension meets Jupyter and the other extensions.

/** The modules that Jupyter shares, by name and then by version. */
export type Shared = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

export interface Container {
  init(shared: Shared): void;
  get(module: string): Promise<() => unknown>;
}

export interface LuminoWidget {
  node: HTMLElement;
  isDisposed: boolean;
  addClass(name: string): void;
}
export interface Lumino {
  Widget: new (options: { node: HTMLElement }) => LuminoWidget;
  Panel: new () => LuminoWidget & { addWidget(child: LuminoWidget): void };
}

export function containers(): Record<string, Container | undefined> {
  const page = window as { _JUPYTERLAB?: Record<string, Container | undefined> };
  page._JUPYTERLAB ??= {};
  return page._JUPYTERLAB;
}

export async function sharedModule<Module>(shared: Shared, name: string): Promise<Module> {
  const [version] = Object.values(shared[name]);
  return (await version.get())() as Module;
}

export const exporting = (value: unknown) => () => ({ __esModule: true, default: value });
