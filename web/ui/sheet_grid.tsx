// A sheet as it was read, in which a person corrects a cell, or says what a row or column is.
// The other end is `SheetCheck`, in hearts_edu/ui/sheet_check.py.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { flag } from "./dom";
import { Hint, Menu, TextBox } from "./forms";
import { Panel } from "./panel";
import { capital } from "./words";

/** What a row or a column was read as. `said` is the role that a person gave it. */
type Mark = { place: string; role: string; why: string; bad: boolean; said: string };
type Row = Mark & { number: number; cells: string[] };
type Sheet = { name: string; columns: Mark[]; rows: Row[]; more: number };
type Roles = Record<string, string>;
export type CheckedSheet = {
  name: string;
  sheets: Sheet[];
  games: string[];
  rowRoles: Roles;
  columnRoles: Roles;
  canUndo: boolean;
};
/** Why a file isn't read yet, and any ways to read it. */
export type ReadingChoice = { text: string; answers: string[] };
type Change = { place: string; column?: number; value: string } | { undo: true };
type Mending = { mend: (change: Change) => void };

const LEFT_OUT = "left out";

const look = ({ role, bad }: Mark) => ({ "data-role": role, "data-bad": flag(bad) });

function RoleMenu({ mark, roles, mend }: { mark: Mark; roles: Roles } & Mending) {
  const { place, role, bad, said } = mark;
  // The closed menu shows what the line was read as, in a word. Choices that a person made can be taken back.
  const choices = [
    ["read", `${bad ? "✗ " : ""}${role || (bad ? "bad" : "other")}`] as const,
    ...Object.entries(roles),
    ...(said ? [["", "Work it out again"] as const] : []),
  ];
  const say = (value: string) => value !== "read" && mend({ place, value });
  return <Menu aria-label={`What ${place} is`} data-said={flag(said)} choices={choices} value="read" onValue={say} />;
}

/** What is typed is sent on Enter, or on leaving the box. */
function Cell({ place, column, value, mend }: { place: string; column: number; value: string } & Mending) {
  const [text, setText] = useState(value);
  useLayoutEffect(() => setText(value), [value]);
  return (
    <TextBox
      aria-label={`${capital(place)}, column ${column}`}
      size={Math.min(Math.max(text.length, 2), 18)}
      title={text.length > 18 ? text : undefined}
      value={text}
      onValue={setText}
      onChange={({ currentTarget }) => mend({ place, column, value: currentTarget.value })}
    />
  );
}

/** Up and down, as in a spreadsheet. */
function moveByArrow(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const cell = event.target instanceof HTMLInputElement && event.target.closest("td");
  if (!step || !cell) return;
  const boxes = [...(cell.closest("tbody")?.querySelectorAll(`td:nth-child(${cell.cellIndex + 1}) > input`) ?? [])];
  (boxes[boxes.indexOf(event.target as Element) + step] as HTMLElement | undefined)?.focus();
  event.preventDefault();
}

function Grid({ sheet, checked, mend }: { sheet: Sheet; checked: CheckedSheet } & Mending) {
  const { name, columns, rows, more } = sheet;
  const box = useRef<HTMLDivElement>(null);
  const firstBad = rows.find((row) => row.bad)?.place;
  useLayoutEffect(() => {
    const [scroller, row] = [box.current, box.current?.querySelector<HTMLElement>("tr[data-bad]")];
    if (scroller && row && row.offsetTop > scroller.scrollTop + scroller.clientHeight - 70) {
      scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
    }
  }, [firstBad]);
  return (
    <>
      {checked.sheets.length > 1 && <b>The sheet {name}</b>}
      <div ref={box} class="hf-grid">
        <table aria-label={name || "The sheet"} onKeyDown={moveByArrow}>
          <thead>
            <tr>
              <td />
              {columns.map((column, n) => (
                <th scope="col" {...look(column)}>
                  <span>{n + 1}</span>
                  <RoleMenu mark={column} roles={checked.columnRoles} mend={mend} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.flatMap((row) => [
              <tr key={row.place} {...look(row)}>
                <th scope="row">
                  <span>{row.number}</span>
                  <RoleMenu mark={row} roles={checked.rowRoles} mend={mend} />
                </th>
                {row.cells.map((value, n) => (
                  <td {...look(columns[n])}>
                    <Cell place={row.place} column={n + 1} value={value} mend={mend} />
                  </td>
                ))}
              </tr>,
              row.why && (
                <tr key={`why ${row.place}`} class="hf-why" {...look(row)}>
                  <td colSpan={columns.length + 1}>
                    <p>↑ {reason(row)}</p>
                  </td>
                </tr>
              ),
            ])}
          </tbody>
        </table>
      </div>
      {columns.map((column) => column.why && <Hint>{`${capital(column.place)}. ${reason(column)}`}</Hint>)}
      {more > 0 && <Hint>The sheet is long, so {more.toLocaleString("en")} of its later rows aren't shown.</Hint>}
    </>
  );
}

function reason({ role, why, bad }: Mark): string {
  return `${role === LEFT_OUT && !bad ? `Left out: ${why}` : capital(why)}`.replace(/(?<![.?!])$/, ".");
}

/** `children` are the ways on. They come before the grid, which may take the keyboard long to cross. */
export function SheetGrid({
  checked,
  mend,
  children,
}: { checked: CheckedSheet; children?: ComponentChildren } & Mending) {
  return (
    <section class="hf-form" aria-label="What was read">
      <div class="he-title">What was read{checked.name && ` in ${checked.name}`}</div>
      {children}
      <div class="he-row">
        <Hint>
          Type over a wrong cell, and press Enter. If a row or a column was misread, say what it is in its menu.
          {checked.name && " Your file isn't changed."}
        </Hint>
        <Button disabled={!checked.canUndo} onPress={() => mend({ undo: true })}>
          Undo my last change
        </Button>
      </div>
      {checked.sheets.map((sheet) => (
        <Grid key={sheet.name} sheet={sheet} checked={checked} mend={mend} />
      ))}
    </section>
  );
}

/** `answer` is given an answer's number, or null to give up on the file. */
export function Question({ text, answers, answer }: ReadingChoice & { answer: (choice: number | null) => void }) {
  return (
    <Panel tone="warn" role="alert" class="he-panel hf-question">
      <p>{text}</p>
      <div class="he-row">
        {answers.map((label, choice) => (
          <Button onPress={() => answer(choice)}>{label}</Button>
        ))}
        <Button onPress={() => answer(null)}>Cancel</Button>
      </div>
    </Panel>
  );
}
