// The list of kept deals, newest first.

import { Button } from "../ui/button";
import { DataTable, Hint, Menu } from "../ui/forms";
import type { Link } from "../ui/link";
import type { DealRow, State } from "./state";

const HEADINGS = ["Deal", "Score", "Lost", "Against", "When", "Notes"];
const DATE: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };

function cells(row: DealRow, link: Link) {
  const seat = row.seats && (
    <Menu
      aria-label={`Your seat in deal ${row.number}`}
      choices={[["", "Not mine"], ...row.seats.map(([seat, name]) => [seat, `I was ${name}`] as const)]}
      value={row.seat}
      onValue={(seat) => link.send("claim", { game: row.game, seat })}
    />
  );
  return [
    <Button onPress={() => link.send("open", { key: row.key })}>Open deal {row.number}</Button>,
    row.score ?? "–",
    row.lost ?? (row.seat ? "…" : "–"),
    row.company,
    new Date(row.when).toLocaleDateString(undefined, DATE),
    <>
      {seat} {row.remarks}
    </>,
  ];
}

export function Deals({ state, link }: { state: State; link: Link }) {
  const { rows, page, pages } = state;
  if (state.opened)
    return (
      <div class="he-row">
        <Button onPress={() => link.send("tab", { tab: "deals" })}>Back to the list</Button>
        <span>{state.opened}</span>
      </div>
    );
  return (
    <div class="hf-stack hm-deals">
      <Hint>
        <b>Score</b> is what was written down for you. <b>Lost</b> is what your choices cost, with luck left out.
        {rows.some((row) => row.seats) && " Choosing your seat in one deal chooses it for that whole game."}
      </Hint>
      <DataTable
        label="My deals"
        headings={HEADINGS}
        rows={rows.map((row) => ({ key: row.key, cells: cells(row, link) }))}
      />
      <div class="he-row">
        {pages > 1 && (
          <>
            <Button disabled={page === 0} onPress={() => link.send("page", { page: page - 1 })}>
              Newer
            </Button>
            <Button disabled={page === pages - 1} onPress={() => link.send("page", { page: page + 1 })}>
              Older
            </Button>
          </>
        )}
        <Button onPress={() => link.send("sheet")}>Download as a spreadsheet</Button>
      </div>
    </div>
  );
}
