// The host's form for a room, new or open. The other end is hearts_edu/rooms/settings.py.

import { Field, Form, Hint, Menu, Submit, TextBox, Tick, useFields } from "../ui/forms";
import { HouseRules, type RulesForm } from "../ui/house_rules";
import { capital } from "../ui/words";
import type { RoomSettings } from "./sections";

export interface HostForms {
  rules: RulesForm;
  bots: Record<string, string>;
  kinds: Record<string, { advanced: boolean | null; rated: boolean; about: string }>;
  settings: RoomSettings;
}

const CLOCKS = [10, 20, 30, 60, 120];
const DISPLAYS = [
  [false, "Beginner: points shown"],
  [true, "Advanced: totals only"],
] as const;

/** The settings that this form has. Locking and pausing have buttons of their own. */
export function editable(settings: RoomSettings) {
  const { title, kind, advanced, rules, bots, clock, hints, rated, choose_seats, same_deals, stand_in } = settings;
  return { title, kind, advanced, rules, bots, clock, hints, rated, choose_seats, same_deals, stand_in };
}

type Props = { forms: HostForms; settings: RoomSettings; label: string; send: (settings: object) => void };

export function SettingsForm({ forms, settings, label, send }: Props) {
  const { fields, bind, change } = useFields(editable(settings));
  const kind = forms.kinds[fields.kind];
  const clocks = [...new Set([0, ...CLOCKS, settings.clock])].sort((one, other) => one - other);
  return (
    <Form onSend={() => send(fields)}>
      <div class="hf-line">
        <Field label="Title">
          <TextBox required maxLength={60} {...bind("title")} />
        </Field>
        <Field label="Kind of room">
          <Menu
            choices={Object.keys(forms.kinds).map((name) => [name, capital(name)] as const)}
            value={fields.kind}
            onValue={(name) => change({ kind: name, rated: forms.kinds[name].rated })}
          />
        </Field>
        {kind.advanced === null && (
          <Field label="Display">
            <Menu choices={DISPLAYS} {...bind("advanced")} />
          </Field>
        )}
      </div>
      <Hint>{kind.about}</Hint>
      <div class="hf-line">
        <Field label="Bots in empty seats">
          <Menu choices={Object.entries(forms.bots)} {...bind("bots")} />
        </Field>
        <Field label="Clock">
          <Menu choices={clocks.map((n) => [n, n ? `${n} seconds a card` : "None"] as const)} {...bind("clock")} />
        </Field>
      </div>
      <div>
        <Tick {...bind("choose_seats")}>People choose their own seats, and start their own tables</Tick>
        <Tick {...bind("hints")}>Allow the coach's hints, except in rated games</Tick>
        {fields.kind !== "social" && <Tick {...bind("rated")}>Rate games of four people</Tick>}
        <Tick {...bind("same_deals")}>Every table plays the same deals</Tick>
        <Tick {...bind("stand_in")}>A bot stands in for anyone who drops out for 30 seconds</Tick>
      </div>
      <HouseRules form={forms.rules} first={["target"]} {...bind("rules")} />
      <div>
        <Submit>{label}</Submit>
      </div>
    </Form>
  );
}
