// The leader's three steps: prepare, collect and debrief.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { formPage, type PageProps, useHeard } from "../ui/form_page";
import { Hint, Menu, Tick } from "../ui/forms";
import { GoLive } from "../ui/go_live";
import type { Link } from "../ui/link";
import { openPage } from "../ui/page_dialog";
import { Collect, type Collected } from "./collect";
import { PackCard, type PackChoices, PackForm } from "./prepare";

/** From `Leader` in hearts_edu/workshop/leader_widget.py. */
type Traits = { choices: PackChoices; state: { packs: string[] } & (Collected | { pack: null }) };

/** A browser opens a tab only during a click, so it is opened then, and filled when the page comes. */
function useNewTab(link: Link) {
  const waiting = useRef<(Window | null)[]>([]).current;
  useHeard<{ title: string }>(link, "tab", ({ title }, [page]) => {
    const tab = waiting.shift();
    if (tab) tab.location.href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    else openPage(link.frame, title, page);
  });
  useHeard(link, "error", () => {
    for (const tab of waiting.splice(0)) tab?.close();
  });
  return (action: string, data: object) => {
    if (!link.lost) {
      const tab = window.open();
      if (tab) tab.document.body.textContent = "Getting the page ready…";
      waiting.push(tab);
    }
    link.send(action, data);
  };
}

const Step = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="hw-card">
    <h2>{title}</h2>
    {children || <Hint>Make a pack first.</Hint>}
  </section>
);

function Debrief({ link, inTab }: { link: Link; inTab: ReturnType<typeof useNewTab> }) {
  const [hide, setHide] = useState(() => keep.get("workshop:hide", false));
  const choose = (hidden: boolean) => {
    keep.set("workshop:hide", hidden);
    setHide(hidden);
  };
  const download = (label: string, name: string) => (
    <Button onPress={() => link.send("export", { name, hide })}>{label}</Button>
  );
  return (
    <>
      <Tick value={hide} onValue={choose}>
        Hide names. Learners see their own number under their table.
      </Tick>
      <div class="he-row">
        <Button primary onPress={() => inTab("debrief", { hide })}>
          Open the debrief
        </Button>
        <span class="hf-hint">It opens in a new tab, for the projector. Open it again when more results are in.</span>
      </div>
      <div class="he-row">
        Download:
        {download("The debrief (HTML)", "debrief.html")}
        {download("Standings (CSV)", "standings.csv")}
        {download("Decisions (CSV)", "decisions.csv")}
      </div>
    </>
  );
}

const LIVE =
  "Learners scan a code and play, with nothing to install and no result codes. You see how far each has got, and can put a question to the room. Their play counts in the debrief, beside any results that you collect below.";

function Leader({ state, choices, terms, link }: PageProps<Traits>) {
  const { pack, packs } = state;
  const inTab = useNewTab(link);
  const open = (name: string) => {
    keep.set("workshop:pack", name);
    link.send("open", { name });
  };
  useLayoutEffect(() => {
    const last = keep.get("workshop:pack", "");
    if (!pack && packs.includes(last)) open(last);
  }, []);
  useLayoutEffect(() => {
    if (pack) keep.set("workshop:pack", pack.name);
  }, [pack?.name]);
  return (
    <>
      <Step title="1. Prepare">
        {packs.length > 0 && (
          <div class="he-row">
            {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the menu */}
            <label class="he-row">
              <b>Pack</b>
              <Menu
                choices={[["", "A new pack"], ...packs.map((name) => [name, name] as const)]}
                value={pack?.name ?? ""}
                onValue={open}
              />
            </label>
            {pack && <Button onPress={() => open("")}>Make another</Button>}
          </div>
        )}
        {pack ? (
          <PackCard pack={pack} link={link} openPaper={(name) => inTab("paper", { name })} />
        ) : (
          <PackForm choices={choices} packs={packs} terms={terms} link={link} />
        )}
      </Step>
      {pack && (
        <Step title="On the day: play on phones, if you like">
          <GoLive key={pack.name} link={link} about={LIVE} />
        </Step>
      )}
      <Step title="2. Collect the results">
        {state.pack && <Collect key={state.pack.name} {...state} terms={terms.uploads} link={link} />}
      </Step>
      <Step title="3. Debrief">{pack && <Debrief link={link} inTab={inTab} />}</Step>
    </>
  );
}

export default formPage(Leader, "choices");
