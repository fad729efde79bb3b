// The explorer's top: where deals come from, which one is shown, and the tabs.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { formPage, keyOf, type PageProps, useHeard } from "../ui/form_page";
import { type Choices, DataTable, Field, Menu, Tabs } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel, Paragraphs } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { useUploads } from "../ui/uploads";
import { type Names, SEAT_ORDER } from "./board.js";
import { Aside, Busy } from "./parts";
import { Reading, type ReadingState } from "./reading";
import { type Settings, SettingsForm } from "./settings";
import { Sources, type SourcesState } from "./sources";
import { type SteppedDeal, Stepper } from "./stepper";

type Picker = { number: number; count: number; labels: string[] | null };
type Branch = { words: string; seat: string; bots: string[]; bot: string };
type Shown =
  | { tab: "step"; main: SteppedDeal }
  | { tab: "branch"; main: Branch | null }
  | { tab: "game"; main: { heads: string[]; rows: (string | number)[][] } }
  | { tab: "many"; main: { words: string } };
/** From hearts_edu/explorer/state.py. */
type State = SourcesState &
  ReadingState &
  Shown & {
    title: string;
    about: string;
    remarks: string[];
    names: Names;
    tabs: Choices<string>;
    picker: Picker | false;
    seat: string | null;
    settings: Settings | null;
    downloads: [label: string, what: string][];
  };

const SHEET_KEY = "Totals, with each deal's score in brackets. Low has the best total, and high the worst.";

function DealPicker({ number, count, labels, link }: Picker & { link: Link }) {
  const pick = (wanted: number | string) => link.send("pick", { number: wanted });
  const neighbour = (text: string, label: string, wanted: number) => {
    const none = wanted < 1 || wanted > count;
    // Unlike other buttons, these count both halves of a double click.
    return (
      <button
        type="button"
        class="he-button"
        aria-label={label}
        aria-disabled={none || undefined}
        onClick={() => none || pick(wanted)}
      >
        {text}
      </button>
    );
  };
  return (
    <span class="hx-picker">
      {neighbour("‹", "Previous deal", number - 1)}
      {labels ? (
        <Menu aria-label="Deal" choices={labels.map((label, n) => [n + 1, label])} value={number} onValue={pick} />
      ) : (
        <>
          Deal
          <input
            type="number"
            min={1}
            max={count}
            value={number}
            aria-label="Deal"
            onChange={(event) => pick(event.currentTarget.value)}
          />
          of {count}
        </>
      )}
      {neighbour("›", "Next deal", number + 1)}
    </span>
  );
}

function BranchTools({ branch, names, link }: { branch: Branch | null; names: Names; link: Link }) {
  if (!branch)
    return <Aside text="Under **Step through**, go to any card and press **What if?** to take over from there." />;
  const again = (changes = {}) => link.send("rebranch", { seat: branch.seat, bot: branch.bot, ...changes });
  return (
    <div class="hf-stack">
      <Paragraphs text={branch.words} />
      <div class="hf-line">
        <Field label="You play for">
          <Menu
            choices={SEAT_ORDER.map((seat) => [seat, names[seat]])}
            value={branch.seat}
            onValue={(seat) => again({ seat })}
          />
        </Field>
        <Field label="Opponents">
          <Menu choices={branch.bots.map((bot) => [bot, bot])} value={branch.bot} onValue={(bot) => again({ bot })} />
        </Field>
        <Button onPress={again}>Start again</Button>
        <Button onPress={() => link.send("finish")}>Let a bot finish for me</Button>
      </div>
    </div>
  );
}

function Tools({ state, link }: { state: State; link: Link }) {
  const eyes = SEAT_ORDER.map((seat) => [seat, `What ${state.names[seat]} knew`] as const);
  return (
    <div class="he-row">
      {state.tab === "step" && state.picker && <DealPicker {...state.picker} link={link} />}
      {state.tab === "step" && (
        <Menu
          aria-label="Show"
          choices={[["", "All four hands"], ...eyes]}
          value={state.seat ?? ""}
          onValue={(seat) => link.send("eyes", { seat })}
        />
      )}
      {state.settings && (
        <Button aria-expanded={state.panel === "settings"} onPress={() => link.send("panel", { panel: "settings" })}>
          {"totals" in state.settings ? "Totals, pass and house rules" : "House rules"}
        </Button>
      )}
    </div>
  );
}

function Downloads({ state, link }: { state: State; link: Link }) {
  const [remark, setRemark] = useState("");
  useHeard<{ remark: string }>(link, "saved", (saved) => setRemark(saved.remark));
  useLayoutEffect(() => setRemark(""), [state]);
  if (!state.downloads.length) return null;
  return (
    <>
      <div class="he-row">
        <b>Download</b>
        {state.downloads.map(([label, what]) => (
          <Button onPress={() => link.send("download", { what })}>{label}</Button>
        ))}
      </div>
      {remark && <Panel role="status">{remark}</Panel>}
    </>
  );
}

type Traits = { state: State; step: number; embedded: boolean };

function Explorer({ state, step, embedded, terms, link, model }: PageProps<Traits>) {
  const uploads = useUploads(link, terms.uploads);
  const { settings, names } = state;
  const go = (wanted: number) => {
    model.set("step", wanted);
    if (!link.lost) model.save_changes();
  };
  const onDragOver = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    uploads.send("upload", [event.dataTransfer.files[0]]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the upload button does the same
    <div class="hx hf-stack" onDragOver={onDragOver} onDrop={onDrop}>
      <Busy link={link} />
      {!embedded && <Sources state={state} link={link} uploads={uploads} />}
      {state.panel !== "seat" && <Reading state={state} link={link} />}
      <div class="hf-stack" hidden={state.panel === "seat" || Boolean(state.question)}>
        <div>
          <p>
            <b class="hx-name">{state.title}</b> <span class="hf-hint">{state.about}</span>
          </p>
          {state.remarks.map((text) => (
            <Panel role="status">
              <RichText text={text} />
            </Panel>
          ))}
        </div>
        {state.tabs.length > 1 && (
          <Tabs choices={state.tabs} value={state.tab} onValue={(tab) => link.send("tab", { tab })} />
        )}
        <Tools state={state} link={link} />
        {state.panel === "settings" && settings && (
          <SettingsForm key={keyOf(settings)} settings={settings} names={names} form={terms.rules} link={link} />
        )}
        {state.tab === "step" && <Stepper deal={state.main} step={step} go={go} link={link} />}
        {state.tab === "branch" && <BranchTools branch={state.main} names={names} link={link} />}
        {state.tab === "game" && (
          <DataTable
            label="Score sheet"
            role="group"
            caption={SHEET_KEY}
            headings={state.main.heads}
            rows={state.main.rows.map((cells) => ({ cells }))}
          />
        )}
        {state.tab === "many" && <Aside text={state.main.words} />}
        <Downloads state={state} link={link} />
      </div>
    </div>
  );
}

export default formPage(Explorer, "step", "embedded");
