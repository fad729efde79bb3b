// Runs once before the tests, so that they draw what Python really sends.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    samples: string;
  }
}

export default function provideSamples(project: TestProject): void {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  project.provide("samples", execFileSync(".venv/bin/python", ["-m", "tests.ui.browser_samples"], options));
}
