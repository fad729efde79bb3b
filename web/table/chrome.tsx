// Everything around the felt: the buttons under it, Python's panels, the open drawer and the spoken log.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { flag, Mounted } from "../ui/dom";
import { Markup, Panel, Paragraphs } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { DRAWERS, Drawer, drawersOf } from "./drawers";
import type { ScenePanel } from "./scene";
import type { TableView } from "./table_view";
import { type Draft, TypedAnswer } from "./typed_answer";

/** What is in a panel's box. It outlasts a hint or an answer that can't be read, but not the position. */
function useDraft(step: number): Draft {
  const [draft, setDraft] = useState({ step, text: "" });
  return { typed: draft.step === step ? draft.text : "", onTyped: (text: string) => setDraft({ step, text }) };
}

function PythonPanel({ panel, table, draft }: { panel: ScenePanel; table: TableView; draft: Draft }) {
  const sender = panel.prompt ? panel.buttons[0] : undefined;
  const buttons = panel.buttons.filter((button) => button !== sender);
  return (
    <Panel tone={panel.tone} data-slot={panel.slot} heading={panel.title && <RichText text={panel.title} />}>
      <Paragraphs text={panel.text} />
      {panel.html && <Markup html={panel.html} />}
      {sender && (
        <TypedAnswer
          {...draft}
          prompt={panel.prompt}
          label={sender.label}
          onSend={(typed) => table.move("press", { label: sender.label, typed })}
        />
      )}
      {buttons.length > 0 && (
        <div class="he-row">
          {buttons.map(({ label, primary, live }) => (
            <Button key={label} primary={primary} disabled={!live} onPress={() => table.press(panel, label)}>
              <RichText text={label} />
            </Button>
          ))}
        </div>
      )}
      {panel.details && (
        <details>
          <summary>{panel.summary}</summary>
          <Markup html={panel.details} />
        </details>
      )}
    </Panel>
  );
}

/** It comes under the felt, so that no card moves from under a finger. */
function FinishOffer({ table }: { table: TableView }) {
  return (
    <Panel class="he-panel he-finish" tone="good">
      <p>
        <RichText text={table.scene.finish} />
      </p>
      <Button primary onPress={() => table.request("finish")}>
        Finish now
      </Button>
    </Panel>
  );
}

/** Tools that look greyed out still hear a click, since the newest position may allow what this one doesn't. */
function Tools({ table }: { table: TableView }) {
  const { scene, drawer } = table;
  return (
    <div class="he-tools he-row">
      {scene.tools.map(({ label, primary, live }) => (
        <Button
          key={label}
          primary={primary}
          aria-disabled={!(live && table.live) || undefined}
          onPress={() => table.move("press", { label })}
        >
          <RichText text={label} />
        </Button>
      ))}
      {!scene.hidden.includes("undo") && (
        <Button data-tool="undo" aria-disabled={!scene.canUndo || undefined} onPress={() => table.request("undo")}>
          Undo
        </Button>
      )}
      {drawersOf(table).map((name) => (
        <Button
          key={name}
          data-tool={name}
          aria-expanded={drawer === name}
          onPress={() => table.openDrawer(drawer === name ? null : name)}
        >
          {DRAWERS[name].label}
        </Button>
      ))}
    </div>
  );
}

export function Chrome({ table }: { table: TableView }) {
  const { scene, prefs, drawer } = table;
  const { keeper } = table.options;
  const draft = useDraft(scene.step);
  // New words make a new panel, with its details folded away again.
  const panels = (above: boolean) =>
    scene.panels
      .filter((panel) => panel.above === above)
      .map((panel) => (
        <PythonPanel key={[panel.slot, panel.title, panel.text].join()} panel={panel} table={table} draft={draft} />
      ));
  const closeOnEscape = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (key !== "Escape" || !drawer) return;
    table.openDrawer(null);
    currentTarget.querySelector<HTMLElement>(`[data-tool="${drawer}"]`)?.focus();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms
    <div
      class="he-table"
      role="group"
      aria-label="Hearts table"
      data-step={scene.step}
      data-awaits={table.live && scene.result ? "onward" : table.awaits}
      data-no-felt={flag(scene.hidden.includes("felt"))}
      data-large={flag(prefs.large)}
      data-four-colours={flag(prefs.fourColours)}
      data-behind={flag(keeper?.isBehind)}
      onKeyDown={closeOnEscape}
    >
      <div class="he-main">
        <Mounted element={table.felt.el} />
        {scene.finish && <FinishOffer table={table} />}
        <Tools table={table} />
      </div>
      <div class="he-side">
        <div class="he-above">
          {keeper?.offers()}
          {panels(true)}
        </div>
        <div class="he-below">
          {panels(false)}
          {drawer && <Drawer key={drawer} name={drawer} table={table} />}
        </div>
      </div>
      <div class="he-unseen" role="log" aria-live="polite" aria-label="Play so far">
        {table.spoken.map(({ id, text }) => (
          <div key={id}>{text}</div>
        ))}
      </div>
    </div>
  );
}
