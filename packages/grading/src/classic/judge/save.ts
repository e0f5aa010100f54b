// Whether a saved file holds the program's own city.

import { decodeText } from "@simplecity/common/encoding";
import { quote } from "@simplecity/common/escaping";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import { mistakesCalled } from "../mistakes.ts";
import type { Checkpoint } from "../read/checkpoints.ts";
import type { Step } from "../read/steps.ts";
import { noSave } from "./missing.ts";
import { observation, ownCity, ruleCheck } from "./observe.ts";

const HEADING_ITEMS = 3;

export function savedItems(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/**
 * Returns each save command of a checkpoint with the file's text, which is undefined if the file does not
 * exist.
 */
export function savesIn({ isKnown, trace: { left }, reports }: Checkpoint): { step: Step; saved?: string }[] {
  return reports
    .filter(({ kind }) => kind === "save" && isKnown && left)
    .map((step) => {
      const bytes = left?.get(step.file ?? "");
      return { step, saved: bytes && decodeText(bytes) };
    });
}

export const SAVE = ruleCheck({
  missing: noSave,
  dependsOn: ["load", "new-game"],
  parts: {
    "the size, budget and turn": [1],
    "the cells": [3, ...mistakesCalled("rows-first-save")],
    "an older file is replaced": [1],
  },
  observe: ({ checkpoints }) =>
    checkpoints.flatMap((checkpoint) =>
      savesIn(checkpoint).flatMap(({ step, saved }) => {
        const older = checkpoint.trace.run.files[step.file ?? ""];
        const isStale = older !== undefined && (saved?.includes(older) ?? false);
        const replaces = observation(checkpoint, "an older file is replaced", {
          holds: () => !isStale,
          text: () => `After saving, ${step.file} still has what was in it before.`,
          shownBy: [step],
          isTrivial: older === undefined || !saved,
        });
        if (isStale) return replaces;
        const items = savedItems(saved ?? "");
        const compare = <Part extends string>(part: Part, from: number, to?: number) => {
          const rightUnder = (model: ClassicRules): string[] =>
            savedItems(makeCityFile(ownCity(checkpoint, model)));
          const text = (model: ClassicRules): string => {
            if (items.length === 0)
              return `After saving, ${step.file} ${saved === undefined ? "does not exist" : "is empty"}.`;
            const right = rightUnder(model);
            const at = [...right, ""].findIndex((item, i) => i >= from && item !== (items[i] ?? ""));
            const [own, wanted] = [items[at], right[at]].map((item) =>
              item ? quote(item) : "the end of the file",
            );
            return `Item ${at + 1} of the saved ${step.file} is ${own}. For its own city it should be ${wanted}.`;
          };
          const holds = (model: ClassicRules): boolean =>
            String(items.slice(from, to)) === String(rightUnder(model).slice(from, to));
          return observation(checkpoint, part, { holds, text, shownBy: [step] });
        };
        return [
          ...replaces,
          ...compare("the size, budget and turn", 0, HEADING_ITEMS),
          ...compare("the cells", HEADING_ITEMS),
        ];
      }),
    ),
});
