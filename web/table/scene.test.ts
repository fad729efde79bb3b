import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { samples, scenesOf } from "../testing/samples";

const ROOT = resolve(import.meta.dirname, "../..");

/** What the compiler says of each value, written out as a literal of its type. */
function compile(files: Record<string, [type: string, value: unknown]>): string[] {
  const folder = mkdtempSync(join(tmpdir(), "hearts-edu-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, [type, value]] of Object.entries(files)) {
    writeFileSync(join(folder, name), `export const value: ${type} = ${JSON.stringify(value, null, 1)};`);
  }
  const include = ["*.ts", join(ROOT, "web/testing/python.ts")];
  const config = { extends: join(ROOT, "tsconfig.json"), compilerOptions: { types: [] }, include };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: folder, encoding: "utf8" });
  return stdout.split("\n").filter((line) => line.includes("error"));
}

const typeIn = (file: string, name: string) => `import(${JSON.stringify(join(ROOT, "web", file))}).${name}`;

test("Python's scenes have every key that their type names, and no other", () => {
  const { hand, ...handless } = scenesOf("playing")[0];
  const errors = compile({
    "real.ts": [typeIn("testing/samples", "Samples"), samples],
    "with_less.ts": [typeIn("table/scene", "Scene"), handless],
    "with_more.ts": [typeIn("table/scene", "Scene"), { ...handless, hand, seed: 1 }],
  });
  expect(errors).toEqual([expect.stringMatching(/^with_less.*'hand'/), expect.stringMatching(/^with_more.*seed/)]);
});

test("the samples fill each part of a scene at least once", () => {
  const scenes = Object.keys(samples.tables).flatMap(scenesOf);
  const isFilled = (value: unknown) => (value instanceof Object ? Object.keys(value).length > 0 : Boolean(value));
  expect(Object.keys(scenes[0]).filter((key) => !scenes.some((scene) => isFilled(scene[key])))).toEqual([]);
});
