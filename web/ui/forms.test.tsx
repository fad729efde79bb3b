import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { control, fill, pressButton, terms } from "../testing/forms";
import { newHolder } from "../testing/page";
import { DataTable, Field, Form, Menu, Submit, Tabs, TextBox, Tick, useFields } from "./forms";
import { HouseRules, type RulesForm } from "./house_rules";
import { UploadButton, UploadOptions, useUploads } from "./uploads";

test("a form keeps its text and focus when drawn again, and sends a menu's own values", () => {
  const [sent, holder] = [vi.fn(), newHolder()];
  function Sample({ note }: { note: string }) {
    const { fields, bind } = useFields({ name: "", count: 1 as number | null, sure: false });
    return (
      <Form onSend={() => sent(fields)}>
        {note && <p>{note}</p>}
        <Field label="Name">
          <TextBox {...bind("name")} />
        </Field>
        <Field label="Count">
          <Menu
            choices={[
              [1, "One"],
              [2, "Two"],
              [null, "None"],
            ]}
            {...bind("count")}
          />
        </Field>
        <Tick {...bind("sure")}>Sure</Tick>
        <Submit>Go</Submit>
      </Form>
    );
  }
  render(<Sample note="" />, holder);
  fill("Count", "");
  expect(control("Count").selectedIndex).toBe(2);
  fill("Count", "2");
  act(() => control("Sure").click());
  fill("Name", "<b>Zoë");
  render(<Sample note="News" />, holder);
  expect(document.activeElement).toBe(control("Name"));
  pressButton("Go");
  expect(sent.mock.calls).toEqual([[{ name: "<b>Zoë", count: 2, sure: true }]]);
});

test("tabs show the chosen one and report another, and a table's text stays text", () => {
  const [chose, holder] = [vi.fn(), newHolder()];
  render(
    <>
      <Tabs
        choices={[
          ["a", "First"],
          ["b", "Second"],
        ]}
        value="a"
        onValue={chose}
      />
      <DataTable label="Ladder" headings={["Name", "Points"]} rows={[{ cells: ["<b>Bo", 0] }]} />
    </>,
    holder,
  );
  pressButton("Second");
  expect([holder.querySelector("[aria-pressed=true]")?.textContent, chose.mock.calls]).toEqual(["First", [["b"]]]);
  expect(holder.querySelector("[aria-label=Ladder] tbody")?.textContent).toBe("<b>Bo0");
});

function openRules(form: RulesForm) {
  const sent = vi.fn();
  function Sample() {
    const { fields, change } = useFields(form.presets.standard);
    sent(fields);
    return <HouseRules form={form} first={["target"]} value={fields} onValue={change} />;
  }
  render(<Sample />, newHolder());
  return () => sent.mock.lastCall?.[0];
}

test("a preset sets only the rules that presets differ on, and follows their ticks", () => {
  const rules = openRules(terms.rules);
  fill("Play to", "50");
  fill("Winners", "2");
  act(() => control("J♦ scores").click());
  fill("House rules", "strict-queen");
  expect(rules()).toEqual({ ...terms.rules.presets["strict-queen"], target: "50", advance: 2, jack_of_diamonds: true });
  act(() => control("Q♠ breaks hearts").click());
  expect(control("House rules").value).toBe("");
});

test("a rule that only Python knows of is drawn", () => {
  const added = { name: "sun", label: "A sun scores 52", help: "", default: false, choices: [] };
  const rules = openRules({ ...terms.rules, rules: [...terms.rules.rules, added] });
  act(() => control("A sun").click());
  expect(rules().sun).toBe(true);
});

test("files go in pieces and in order, with the encoding, and one over the limit is only listed", async () => {
  const send = vi.fn((_action: string, _data?: object) => true);
  function Sample() {
    const uploads = useUploads({ send }, terms.uploads);
    return (
      <>
        <UploadButton uploads={uploads} multiple>
          Upload
        </UploadButton>
        <UploadOptions uploads={uploads} />
      </>
    );
  }
  const holder = newHolder();
  render(<Sample />, holder);
  expect(holder.textContent).toContain("Up to 5 MB");
  fill("Encoding", "cp1251");
  const sizes = { "game-10": 3, "game-3": 3_000_000, "game-2": 2_000_003 };
  const picker = holder.querySelector("input") as HTMLInputElement;
  Object.defineProperty(picker, "files", {
    value: Object.entries(sizes).map(([name, size]) => new File(["x".repeat(size)], name)),
  });
  picker.dispatchEvent(new Event("change"));
  await vi.waitFor(() => expect(send.mock.lastCall?.[0]).toBe("upload"), 5000);
  const sent = send.mock.calls.map(
    ([, data]) => data as { id: string; piece: string; files: { id: string; name: string }[] },
  );
  const last = sent.pop();
  expect(last).toMatchObject({
    encoding: "cp1251",
    files: [{ name: "game-2" }, { name: "game-3" }, { name: "game-10" }],
  });
  const lengths = last?.files.map(({ id }) =>
    sent.filter((each) => each.id === id).map(({ piece }) => atob(piece).length),
  );
  expect(lengths).toEqual([[2_000_000, 3], [], [3]]);
});
