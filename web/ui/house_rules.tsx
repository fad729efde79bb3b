// The one form for house rules. Its words and values come from rules/options.py.

import { type Bound, type Choices, Field, Fold, Menu, TextBox, Tick } from "./forms";
import { RichText } from "./rich_text";
import { capital } from "./words";

type Value = boolean | number | string;
type Rule = { name: string; label: string; help: string; default: Value; choices: Choices<Value> };
/** A number may be text, as typed. Python's `rules_from_form` reads it. */
export type RuleValues = Record<string, Value>;
/** Python's `RULES_FORM`. */
export type RulesForm = { rules: Rule[]; presets: Record<string, RuleValues> };

const inWords = (name: string) => capital(name.replaceAll("-", " "));

function Control({ rule: { name, label, help, choices, ...rule }, value, onValue }: { rule: Rule } & Bound<Value>) {
  if (typeof rule.default === "boolean") {
    return (
      <Tick name={name} value={Boolean(value)} onValue={onValue}>
        <RichText text={label} />
      </Tick>
    );
  }
  const shared = { name, title: help, onValue };
  return (
    <Field label={label}>
      {choices.length > 0 ? (
        <Menu {...shared} choices={choices} value={value} />
      ) : (
        <TextBox {...shared} type="number" min={1} required value={String(value)} />
      )}
    </Field>
  );
}

/** A menu of presets, and every rule. With `first`, the rules that it doesn't name are folded away. */
export function HouseRules({ form, first, value, onValue }: { form: RulesForm; first?: string[] } & Bound<RuleValues>) {
  const presets = Object.entries(form.presets);
  // A preset settles only the rules that presets differ on, so choosing one spares the rest.
  const settled = form.rules.filter((rule) => presets.some(([, preset]) => preset[rule.name] !== rule.default));
  const chosen = presets.find(([, preset]) => settled.every(({ name }) => preset[name] === value[name]));
  const choose = (preset: string) =>
    preset &&
    onValue({ ...value, ...Object.fromEntries(settled.map(({ name }) => [name, form.presets[preset][name]])) });
  const controls = (rules: Rule[]) =>
    rules.map((rule) => (
      <Control
        key={rule.name}
        rule={rule}
        value={value[rule.name] ?? rule.default}
        onValue={(each) => onValue({ ...value, [rule.name]: each })}
      />
    ));
  return (
    <div class="hf-rules">
      <Field label={first ? "House rules" : "Preset"}>
        <Menu
          choices={[...presets.map(([name]) => [name, inWords(name)] as const), ["", "Your own"]]}
          value={chosen?.[0] ?? ""}
          onValue={choose}
        />
      </Field>
      {controls(first?.flatMap((name) => form.rules.filter((rule) => rule.name === name)) ?? form.rules)}
      {first && (
        <Fold title="More house rules">{controls(form.rules.filter(({ name }) => !first.includes(name)))}</Fold>
      )}
    </div>
  );
}
