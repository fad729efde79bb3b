// The deal as it was played, beside the line that the user is trying.

import { Button } from "../ui/button";
import { formPage, type PageProps } from "../ui/form_page";
import { Panel } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { type Line, type Names, TRICKS_KEY, tricksEl } from "./board.js";
import { Aside, Busy, Copier, Drawn } from "./parts";

type State = { verdict: string; names: Names; lines?: (Line & { title: string; passes: string; code: string })[] };

function Lines({ state: { verdict, lines, names }, link }: PageProps<{ state: State }>) {
  if (!lines) return null;
  return (
    <div class="hx hf-stack">
      <Busy link={link} />
      <Panel role="status">
        <RichText text={verdict} />
      </Panel>
      <div class="hx-lines">
        {lines.map((line, which) => (
          // biome-ignore lint/a11y/useSemanticElements: no group of fields
          <div class="hf-stack" role="group" aria-label={line.title}>
            <b class="hx-name">{line.title}</b>
            {line.passes && <Aside text={line.passes} />}
            <Drawn build={() => tricksEl(line, names)} from={[line, names]} />
            <div class="he-row">
              <Button onPress={() => link.send("watch", { which })}>Watch</Button>
              <Button onPress={() => link.send("download", { which, suffix: ".hearts" })}>Download deal</Button>
              <Button onPress={() => link.send("download", { which, suffix: ".html" })}>Download replay</Button>
              <Copier label="Copy share code" text={line.code} />
            </div>
          </div>
        ))}
      </div>
      <Aside text={`${TRICKS_KEY} Plays that differ between the two are shaded.`} />
    </div>
  );
}

export default formPage(Lines);
