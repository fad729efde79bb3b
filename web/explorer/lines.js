// The deal as it was played, beside the line that the user is trying.

import { button, h, refill, richText } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { TRICKS_KEY, tricksEl } from "./board.js";
import { aside, busyEl, copier, follow } from "./forms.js";

function render({ model, el }) {
  const link = connect(model, el);
  link.root.classList.add("hx", "hx-stack");
  link.frame.append(busyEl(link));
  const column = (line, names, which) => h(
    "div.hx-stack", { role: "group", "aria-label": line.title },
    h("b.hx-name", {}, line.title),
    line.passes && aside(line.passes),
    tricksEl(line, names),
    h("div.he-row", {},
      button("Watch", () => link.send("watch", { which })),
      button("Download deal", () => link.send("download", { which, suffix: ".hearts" })),
      button("Download replay", () => link.send("download", { which, suffix: ".html" })),
      copier("Copy share code", () => line.code)),
  );
  const draw = () => refill(link.root, model.get("state"), ({ verdict, lines, names }) => lines && [
    h("div.he-panel", { role: "status" }, richText(verdict)),
    h("div.hx-lines", {}, lines.map((line, which) => column(line, names, which))),
    aside(`${TRICKS_KEY} Plays that differ between the two are shaded.`),
  ]);
  return follow(model, link, draw);
}

export default { render };
