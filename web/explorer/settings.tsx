// The form for a deal's totals, pass and house rules.

import { Field, Form, Group, Menu, Submit, TextBox, useFields } from "../ui/forms";
import { HouseRules, type RulesForm, type RuleValues } from "../ui/house_rules";
import type { Link } from "../ui/link";
import { type Names, SEAT_ORDER, type Seat } from "./board.js";
import { Aside } from "./parts";

export const PASS_WAYS = [
  ["left", "Left"],
  ["right", "Right"],
  ["across", "Across"],
  ["hold", "Hold: no pass"],
] as const;

/** The totals and the pass are asked for only where they are listed. */
export type Settings = {
  rules: RuleValues;
  totals?: Record<Seat, number> | null;
  passing?: string | null;
  passes?: Record<Seat, string> | null;
};

type Props = { settings: Settings; names: Names; form: RulesForm; link: Link };

export function SettingsForm({ settings, names, form, link }: Props) {
  const { totals, passes } = settings;
  const rules = useFields(settings.rules);
  const { fields, bind } = useFields<Record<string, string>>({
    passing: settings.passing ?? "",
    ...Object.fromEntries(SEAT_ORDER.map((seat) => [`total_${seat}`, String(totals?.[seat] ?? "")])),
    ...Object.fromEntries(SEAT_ORDER.map((seat) => [`pass_${seat}`, passes?.[seat] ?? ""])),
  });
  return (
    <Form onSend={() => link.send("settings", { ...fields, ...rules.fields })}>
      {"totals" in settings && (
        <Group title="Totals before this deal">
          <div class="he-row">
            {SEAT_ORDER.map((seat) => (
              <Field label={names[seat]}>
                <TextBox size={4} {...bind(`total_${seat}`)} />
              </Field>
            ))}
          </div>
        </Group>
      )}
      {"passing" in settings && (
        <Group title="The pass">
          <Field label="Direction">
            <Menu choices={[["", "Not recorded"], ...PASS_WAYS]} {...bind("passing")} />
          </Field>
          <div hidden={!passes || ["", "hold"].includes(fields.passing)}>
            <div class="he-row">
              {SEAT_ORDER.map((seat) => (
                <Field label={`${names[seat]} passed`}>
                  <TextBox size={10} placeholder="AS KH 9C" {...bind(`pass_${seat}`)} />
                </Field>
              ))}
            </div>
            <Aside text="This needs all four passes. If you know only your own, use **From one seat**." />
          </div>
        </Group>
      )}
      <Group title="House rules">
        <HouseRules form={form} value={rules.fields} onValue={rules.change} />
      </Group>
      <div>
        <Submit>Apply</Submit>
      </div>
    </Form>
  );
}
