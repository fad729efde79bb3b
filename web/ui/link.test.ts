import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { FakeModel, newHolder, press } from "../testing/page";
import { keep } from "./browser";
import { connect } from "./link";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(traits = {}) {
  const model = new FakeModel(traits);
  const link = connect(model, newHolder());
  onTestFinished(link.close);
  return { model, link, notice: () => link.frame.querySelector("[role=alert]").textContent };
}

test("an error is shown as text to the view that asked, until it is dismissed or another click is sent", () => {
  const { model, link, notice } = open();
  link.send("go");
  model.tell("error", { text: "Not yours.", view: "another" });
  expect(notice()).toBe("");
  model.tell("error", { text: "<b>No</b> Q♠.", view: model.sent[0].view });
  expect(notice()).toBe("<b>No</b> Q♠. Dismiss");
  press(link.frame, "Dismiss");
  expect(notice()).toBe("");
  model.tell("error", { text: "Again." });
  link.send("go");
  expect([notice(), link.frame.dataset.link]).toEqual(["", undefined]);
});

test("a click that isn't heard for four seconds is said to be waiting", () => {
  const { model, link, notice } = open();
  link.send("go");
  vi.advanceTimersByTime(4000);
  expect(notice()).toBe("");
  vi.advanceTimersByTime(500);
  expect(notice()).toMatch(/^Waiting for the kernel/);
  model.tell("heard");
  expect([notice(), link.frame.hasAttribute("data-busy")]).toEqual(["", true]);
  model.tell("done");
  expect(link.frame.hasAttribute("data-busy")).toBe(false);
});

test("a kernel that is offline may come back, but one that has restarted is lost for good", () => {
  const { model, link, notice } = open();
  const lost = vi.fn();
  link.on("lost", lost);
  const after = (changes) => {
    Object.assign(model.kernel, changes);
    vi.advanceTimersByTime(5000);
    return link.frame.dataset.link;
  };
  expect(after({ connectionStatus: "connecting" })).toBe("lost");
  expect(after({ connectionStatus: "connected" })).toBeUndefined();
  expect(after({ status: "restarting" })).toBe("lost");
  expect(after({ status: "idle" })).toBe("lost");
  expect(notice()).toContain("choose Restart Kernel and Run All Cells");
  expect([link.send("go"), model.sent, lost.mock.calls.length]).toEqual([false, [], 1]);
});

test("the server is asked, once for all widgets, whether it has ended the kernel", async () => {
  const asked = vi.spyOn(globalThis, "fetch").mockResolvedValue({ status: 404 });
  onTestFinished(() => asked.mockRestore());
  const widgets = [open(), open()];
  for (const { model } of widgets) model.kernel.serverSettings = { baseUrl: "/", token: "" };
  await vi.advanceTimersByTimeAsync(5000);
  expect(asked.mock.calls).toEqual([["/api/kernels/first?no_track_activity=1", { headers: {} }]]);
  expect(widgets.map(({ link }) => link.lost)).toEqual([true, true]);
});

test("a page opens in a sandboxed dialog, which outlives notices and is removed when closed", () => {
  HTMLDialogElement.prototype.showModal = vi.fn();
  const { model, link } = open();
  model.tell("page", { title: "A replay" }, [new TextEncoder().encode("<p>Q♠")]);
  model.tell("error", { text: "Meanwhile." });
  const page = link.frame.querySelector("dialog iframe");
  expect([page.srcdoc, page.getAttribute("sandbox")]).toEqual(["<p>Q♠", "allow-scripts allow-downloads"]);
  page.parentElement.dispatchEvent(new Event("close"));
  expect(link.frame.querySelector("dialog")).toBeNull();
});

test("merged progress is stored only over the copy that the kernel has seen", () => {
  const { model } = open({ mirror_key: "progress" });
  keep.set("progress", "from another page");
  model.tell("mirror", { seen: "null", merged: '"stale"' });
  expect(model.sent).toEqual([{ kept: "null" }, { kept: '"from another page"' }]);
  model.tell("mirror", { seen: '"from another page"', merged: '"both"' });
  expect(keep.get("progress")).toBe("both");
});
