// Voilà fetches MathJax for every page, although few have a formula.

import { type Shared, sharedModule } from "./federation";

const FORMULA = /\$|\\[([]|\\begin\{/;

interface Typesetter {
  typeset(node: HTMLElement): unknown;
}

/** A plugin that lets the typesetter see only text that may hold a formula. */
export async function mathsOnDemand(shared: Shared): Promise<object> {
  const { ILatexTypesetter } = await sharedModule<{ ILatexTypesetter: object }>(shared, "@jupyterlab/rendermime");
  return {
    id: "hearts-edu:maths",
    autoStart: true,
    optional: [ILatexTypesetter],
    activate(_app: unknown, typesetter: Typesetter | null) {
      if (!typesetter) return;
      const typeset = typesetter.typeset.bind(typesetter);
      typesetter.typeset = (node) => FORMULA.test(node.textContent ?? "") && typeset(node);
    },
  };
}
