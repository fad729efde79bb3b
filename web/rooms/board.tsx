// What the host and the projector both show: how to join, and how each table stands. It has no card.

import type { ComponentChildren } from "preact";
import { flag } from "../ui/dom";
import { SEAT_NAMES } from "../ui/words";
import type { Invitation, ListedTable } from "./sections";

export function HowToJoin({
  joinLink,
  qr,
  code,
  children,
}: Invitation & { code: string; children?: ComponentChildren }) {
  const address = joinLink.replace(/^http:\/\//, "").replace(/\/?\?room=.*/, "");
  return (
    <section class="hr-invitation" aria-label="How to join">
      <img src={qr} alt="QR code of the link to join" />
      <div>
        <p>
          Scan this, or go to{" "}
          <a href={joinLink} target="_blank" rel="noreferrer">
            {address}
          </a>{" "}
          and type
        </p>
        <p class="hr-code">{code}</p>
        {children}
      </div>
    </section>
  );
}

export function TableCard({ table, children }: { table: ListedTable; children?: ComponentChildren }) {
  return (
    <section class="hr-card" aria-label={`Table ${table.number}`}>
      <h3>
        {`Table ${table.number}`}{" "}
        <small>{[table.stage ?? "Waiting", table.rated && "rated"].filter(Boolean).join(" · ")}</small>
      </h3>
      <ul class="hr-seats">
        {table.seats.map(({ seat, name, here, standIn }) => (
          <li key={seat} data-won={flag(table.winners?.includes(seat))}>
            <small>{SEAT_NAMES[seat]}</small>
            {name === null ? <i>bot</i> : <b>{name}</b>}
            {name !== null && !here && <small>{standIn ? "away, bot playing" : "away"}</small>}
            {table.winners?.includes(seat) && <small>wins</small>}
            {table.totals && <span class="hr-total">{String(table.totals[seat]).replace("-", "−")}</span>}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
