import { Field, Form, Menu, Submit, useFields } from "../ui/forms";
import { HouseRules, type RulesForm } from "../ui/house_rules";
import type { TableView } from "./table_view";

/** What the form offers: `CHOICES` in Python. */
export interface GameChoices {
  rules: RulesForm;
  /** Each bot's name, with its words in the menu. */
  bots: Record<string, string>;
}

function GameForm({ table, choices }: { table: TableView; choices: GameChoices }) {
  const { rules, opponents } = table.scene;
  const onMenu = opponents !== null && opponents in choices.bots;
  const { fields, bind } = useFields({ rules, opponents: onMenu ? opponents : "" });
  const bots = Object.entries(onMenu ? choices.bots : { "": "The same as now", ...choices.bots });
  const start = () => {
    table.request("new_game", fields);
    table.openDrawer(null);
  };
  return (
    <Form class="he-new-game" onSend={start}>
      {opponents !== null && (
        <Field label="Opponents">
          <Menu choices={bots} {...bind("opponents")} />
        </Field>
      )}
      <HouseRules form={choices.rules} first={["target"]} {...bind("rules")} />
      <Submit>Start the game</Submit>
    </Form>
  );
}

export function NewGame({ table }: { table: TableView }) {
  const { choices, keeper } = table.options;
  const { rules, opponents } = table.scene;
  return (
    <>
      {choices && <GameForm key={JSON.stringify([rules, opponents])} table={table} choices={choices} />}
      {keeper?.earlierGames()}
    </>
  );
}
