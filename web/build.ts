// Bundles each page's script into the package, so that users need no Node. `--check` only compares.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";

const FOLDER = "hearts_edu/ui/bundles";
const PAGES = {
  table: "web/table/widget.ts",
  explorer: "web/explorer/explorer.tsx",
  lines: "web/explorer/lines.tsx",
  seat: "web/explorer/seat.tsx",
  progress: "web/course/sheet.js",
  my_games: "web/my_games/my_games.tsx",
  club: "web/club/club.tsx",
  join: "web/workshop/join.tsx",
  leader: "web/workshop/leader.tsx",
  gradebook: "web/classroom/gradebook.tsx",
  hand_in: "web/classroom/hand_in.tsx",
  room_phone: "web/rooms/phone.tsx",
  room_host: "web/rooms/host.tsx",
  room_projector: "web/rooms/projector.tsx",
};
const EXTENSION = "hearts_edu/cli/jupyter/labextensions/hearts-edu/static/extension.js";
const BANNER = "// Built from web/ by `make web`. May include Preact: MIT licence, © 2015-present Jason Miller.";

const build = (options: BuildOptions) =>
  buildSync({ ...options, bundle: true, target: "es2022", minify: true, banner: { js: BANNER }, write: false })
    .outputFiles;

const files = [
  ...build({ entryPoints: PAGES, outdir: FOLDER, format: "esm" }),
  ...build({ entryPoints: ["web/cli/extension.ts"], outfile: EXTENSION, format: "iife" }),
];

function complain(path: string, fault: string): void {
  console.error(`${relative(".", path)} ${fault}`);
  process.exitCode = 1;
}

for (const { path, text } of files) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) complain(path, "is out of date. Run `make web`.");
}
for (const path of readdirSync(FOLDER).map((name) => resolve(FOLDER, name))) {
  if (!files.some((file) => file.path === path)) complain(path, "belongs to no page. Remove it.");
}
