// The kit's extension for JupyterLab and Voilà.

import { containers, exporting, type Lumino, type Shared, sharedModule } from "./federation";
import { laterFigures, loadPlotly } from "./figures";
import { mathsOnDemand } from "./maths";
import { startButton } from "./start";

/** Set by the kit's template for Voilà, which has plotly's extension held back. */
const isApp = "heartsApp" in document.documentElement.dataset;
let shared: Shared;

// What Jupyter expects of a prebuilt extension. It awaits `get` before it draws anything.
containers()["hearts-edu"] = {
  init(modules) {
    shared = modules;
  },
  async get(module) {
    if (module === "./figures") return exporting(laterFigures(await sharedModule<Lumino>(shared, "@lumino/widgets")));
    if (isApp) return exporting(await mathsOnDemand(shared));
    await loadPlotly();
    return exporting(startButton);
  },
};
