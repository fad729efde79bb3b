// The notebooks' way into live rooms. The other end is hearts_edu/ui/go_live.py.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./button";
import { flag } from "./dom";
import { useHeard } from "./form_page";
import { Hint } from "./forms";
import type { Link } from "./link";
import { Panel } from "./panel";

type Room = { code: string; joinLink: string; hostLink: string; qr: string };
type Server = { network: boolean; proxied: boolean; reach: string; others: number };
export type LiveStatus = { canStart: boolean } & ({ room: null } | ({ room: Room } & Server));
type Step = "find" | "start" | "open_network" | "close_network" | "stop";

const WAITS: Partial<Record<Step, string>> = { start: "Starting…", stop: "Stopping…" };

function Running({ room, network, proxied, reach, others, take }: Server & { room: Room; take: (step: Step) => void }) {
  const isShared = network || proxied;
  return (
    <>
      <div class="hg-live">
        {isShared && <img class="hg-qr" src={room.qr} alt="QR code of the link" />}
        <div class="hf-stack">
          <b class="hg-on">Live now</b>
          <div>
            {isShared ? "People scan the code, or open " : "To try it on this computer, open "}
            <a href={room.joinLink} target="_blank" rel="noreferrer">
              {room.joinLink}
            </a>
          </div>
          <Panel tone={isShared ? "info" : "warn"}>
            <p>{reach}</p>
            {!proxied && (
              <Button primary={!network} onPress={() => take(network ? "close_network" : "open_network")}>
                {network ? "Keep it to this computer" : "Let phones on this network join"}
              </Button>
            )}
          </Panel>
          <div class="he-row">
            <a class="he-button" data-primary={flag(isShared)} href={room.hostLink} target="_blank" rel="noreferrer">
              Open the host's page
            </a>
            {!proxied && <Button onPress={() => take("stop")}>Stop</Button>}
          </div>
        </div>
      </div>
      <Hint>
        It goes on when you close this notebook.
        {!proxied && " Stopping keeps every game, to go on with next time."}
        {!proxied && others > 0 && ` It also stops your ${others === 1 ? "other room" : `${others} other rooms`}.`}
      </Hint>
    </>
  );
}

/** Give it a new `key` when the pack or the club changes. `about` says what going live gives. */
export function GoLive({ link, about }: { link: Link; about: string }) {
  const [status, setStatus] = useState<LiveStatus | null>(null);
  const [wait, setWait] = useState("");
  useHeard<LiveStatus>(link, "live", (heard) => {
    setStatus(heard);
    setWait("");
  });
  useHeard(link, "error", () => setWait(""));
  const take = (step: Step) => {
    if (!wait && link.send("live", { step })) setWait(WAITS[step] ?? "");
  };
  useLayoutEffect(() => take("find"), []);
  return (
    <div class="hf-stack">
      {status?.room ? <Running {...status} take={take} /> : <p>{about}</p>}
      {status?.canStart === false && (
        <Panel tone="warn">
          This notebook runs on a server, such as Binder or a hub, where phones couldn't reach a room that you started.
          Run hearts-edu on your own computer, or ask whoever runs your hub to make you its host.
        </Panel>
      )}
      {status?.canStart && !status.room && (
        <div>
          <Button primary disabled={Boolean(wait)} onPress={() => take("start")}>
            Go live
          </Button>
        </div>
      )}
      <div class="hf-hint" role="status">
        {wait}
      </div>
    </div>
  );
}
