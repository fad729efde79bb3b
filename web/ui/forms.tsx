// The parts of forms. A control shows its `value` and reports to `onValue`: `useFields` supplies both.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

export type Bound<Value> = { value: Value; onValue: (value: Value) => void };
export type Choices<Value> = readonly (readonly [Value, string])[];
type Parent = { children?: ComponentChildren };
type Attributes<Tag extends "input" | "textarea" | "select"> = Omit<JSX.IntrinsicElements[Tag], "value">;
type Typed = { value: string | number | null | undefined; onValue: (text: string) => void };

/** What is typed in a form. It lasts until the form's `key` changes. Spread `bind(name)` on a control. */
export function useFields<Fields extends object>(initial: Fields | (() => Fields)) {
  const [fields, setFields] = useState(initial);
  const change = (changes: Partial<Fields>) => setFields((old) => ({ ...old, ...changes }));
  const bind = <Name extends keyof Fields & string>(name: Name) => ({
    name,
    value: fields[name],
    onValue: (value: Fields[Name]) => setFields((old) => ({ ...old, [name]: value })),
  });
  return { fields, bind, change };
}

/** A form that its button, or Enter, sends without leaving the page. */
export function Form({ onSend, ...rest }: { onSend: () => void } & JSX.IntrinsicElements["form"]) {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    onSend();
  };
  return <form class="hf-form" onSubmit={onSubmit} {...rest} />;
}

/** A double click sends the form once. */
export const Submit = ({ children }: Parent) => (
  <button
    type="submit"
    class="he-button"
    data-primary=""
    onClick={(event) => event.detail > 1 && event.preventDefault()}
  >
    {children}
  </button>
);

export const Hint = ({ children }: Parent) => <p class="hf-hint">{children}</p>;

export const Field = ({ label, help, children }: { label: string; help?: string } & Parent) => (
  <div class="hf-field">
    {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
    <label>
      <span>{label}</span>
      {children}
    </label>
    {help && <Hint>{help}</Hint>}
  </div>
);

export const Group = ({ title, children }: { title: string } & Parent) => (
  <fieldset class="hf-group">
    <legend>{title}</legend>
    {children}
  </fieldset>
);

export const Fold = ({ title, open, children }: { title: string; open?: boolean } & Parent) => (
  <details class="hf-fold" open={open}>
    <summary>{title}</summary>
    <div class="hf-stack">{children}</div>
  </details>
);

const typing = ({ value, onValue }: Typed) => ({
  value: value ?? "",
  spellcheck: false,
  onInput: (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value),
});

/** A box of any `type`. It reports the text as typed, so that half a number isn't tidied away. */
export function TextBox({ value, onValue, ...rest }: Typed & Attributes<"input">) {
  const attributes = { type: "text", autocomplete: "off", ...typing({ value, onValue }), ...rest };
  return <input {...(attributes as JSX.IntrinsicElements["input"])} />;
}

export const TextArea = ({ value, onValue, ...rest }: Typed & Attributes<"textarea">) => (
  <textarea {...typing({ value, onValue })} {...rest} />
);

export const Tick = ({ value, onValue, children, name }: Bound<boolean> & Parent & { name?: string }) => (
  <label class="hf-tick">
    <input type="checkbox" name={name} checked={value} onChange={(event) => onValue(event.currentTarget.checked)} />
    <span>{children}</span>
  </label>
);

/** A menu of [value, words] pairs. It reports the value as given, and not as the text that HTML makes of it. */
export function Menu<Value>(props: Bound<Value> & { choices: Choices<Value> } & Attributes<"select">) {
  const { value, onValue, choices, ...rest } = props;
  return (
    <select
      {...(rest as JSX.IntrinsicElements["select"])}
      value={String(value ?? "")}
      onChange={(event) => onValue(choices[event.currentTarget.selectedIndex][0])}
    >
      {choices.map(([each, words]) => (
        <option key={each} value={String(each ?? "")}>
          {words}
        </option>
      ))}
    </select>
  );
}

export function Tabs<Value>({ value, onValue, choices }: Bound<Value> & { choices: Choices<Value> }) {
  return (
    <div class="hf-tabs">
      {choices.map(([each, words]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onValue(each)}>
          {words}
        </button>
      ))}
    </div>
  );
}

type Row = { key?: string | number; cells: ComponentChildren[]; top?: boolean };

type TableProps = { label: string; role?: "region" | "group"; caption?: string; headings: string[]; rows: Row[] };

/** A table that scrolls when it is too big. It takes the focus, so that the keyboard can scroll it. */
export const DataTable = (props: TableProps) => (
  <section class="hf-scroll" tabIndex={0} role={props.role} aria-label={props.label}>
    <table>
      {props.caption && <caption class="hf-hint">{props.caption}</caption>}
      <thead>
        <tr>
          {props.headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(({ key, cells, top }) => (
          <tr key={key} data-top={top || undefined}>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);
