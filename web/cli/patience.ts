// Keeps a widget alive on a slow device.

const ANYWIDGET_MS = 2000;
const PATIENCE_MS = 120_000;

/**
 * anywidget gives a widget's script two seconds to load. After that it still draws the widget, but drops every
 * message from the kernel, so no click is ever answered. It has no setting for this, so its timer is lengthened.
 */
export function waitLongerForWidgets(): void {
  const timeout = AbortSignal.timeout?.bind(AbortSignal);
  if (timeout) AbortSignal.timeout = (ms) => timeout(ms === ANYWIDGET_MS ? PATIENCE_MS : ms);
}
