// The kit's extension for JupyterLab and Voilà.

import { showAppBar } from "./app_bar";
import { containers, exporting, type Lumino, type Shared, sharedModule } from "./federation";
import { laterFigures, loadPlotly } from "./figures";
import { labBar } from "./lab_bar";
import { mathsOnDemand } from "./maths";
import { waitLongerForWidgets } from "./patience";
import { scrollToExercise } from "./resume";
import { startButton } from "./start";

/** Set by the kit's template for Voilà, which has plotly's extension held back. */
const isApp = "heartsApp" in document.documentElement.dataset;
let shared: Shared;

waitLongerForWidgets();
if (document.body.dataset.voila) showAppBar(isApp);
if (isApp) scrollToExercise();

// What Jupyter expects of a prebuilt extension. It awaits `get` before it draws anything.
containers()["hearts-edu"] = {
  init(modules) {
    shared = modules;
  },
  async get(module) {
    if (module === "./figures") return exporting(laterFigures(await sharedModule<Lumino>(shared, "@lumino/widgets")));
    if (isApp) return exporting(await mathsOnDemand(shared));
    await loadPlotly();
    return exporting([startButton, labBar(await sharedModule<Lumino>(shared, "@lumino/widgets"))]);
  },
};
