// Every finished deal of the room, as a file. From hearts_edu/rooms/downloads.py.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Hint, Tick } from "../ui/forms";
import type { SectionProps } from "./sections";
import { useWait } from "./use_line";

export function Downloads({ line }: SectionProps) {
  const [names, setNames] = useState(false);
  const [waiting, wait] = useWait(line);
  const button = (label: string, zip: boolean) => (
    <Button disabled={waiting} onPress={() => wait("download_deals", { names, zip })}>
      {label}
    </Button>
  );
  return (
    <section class="hf-stack" aria-label="Downloads">
      <h2>Downloads</h2>
      <div class="he-row">
        {button("Every deal (.hearts)", false)}
        {button("A file for each table (.zip)", true)}
        <Tick value={names} onValue={setNames}>
          With names
        </Tick>
      </div>
      <Hint>Finished deals only. Open the file in the explorer, or in Python with he.read.</Hint>
    </section>
  );
}
