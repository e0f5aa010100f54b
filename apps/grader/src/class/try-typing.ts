// Lets the staff type to a submission and see it go on, before they save the lines as its `input`.
import { BadInput } from "@simplecity/common/node/errors";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Typed } from "@simplecity/grading/core/evidence";
import type { Program } from "@simplecity/grading/core/program";
import { findGradable } from "@simplecity/grading/games";
import { build } from "../build/build.ts";
import { MachineFault } from "../build/folder.ts";
import type { Override } from "../marks/adjustment.ts";
import { arrange } from "../submissions/arrange.ts";
import { commandsFor, type GradingContext } from "./context.ts";
import { programOf } from "./run-submission.ts";

export interface TypingSession {
  /** Runs the program afresh on a small town, and types these lines, one at each wait. Calls take turns. */
  type(lines: readonly string[]): Promise<Typed>;
  /** Removes the build, once any run has ended. */
  close(): Promise<void>;
}

/** Builds the submission once. It and `type` throw a `MachineFault` if the machine fails. */
export async function startTypingSession(
  context: GradingContext,
  own: Folder,
  override: Override,
): Promise<TypingSession> {
  const { rubric, manifest } = context.assignment;
  if (!rubric)
    throw new BadInput("Typing can be tried only under a rubric, and this class is marked by a suite.");
  const startTyping = findGradable(rubric.game)?.rubric?.startTyping;
  if (!startTyping)
    throw new BadInput(
      `There is nothing to type: every ${rubric.game} program takes the course's own input.`,
    );
  const { files } = arrange(own, context.skeleton, manifest.submit);
  await context.machine.checkOnce(files);
  const built = await build(context.building, files, commandsFor(context, override));
  if (built.failure) {
    built.folder.remove();
    throw new BadInput(`There is no program to type to. ${built.failure}`);
  }
  const { program } = programOf(context, built, override);
  const checked: Program = async (request) => {
    const outcome = await program(request);
    if (outcome.fault?.verdict === "grader-error") throw new MachineFault(outcome.fault.message);
    return outcome;
  };
  const typing = startTyping(checked, {
    settings: rubric.settings,
    sanitize: rubric.sanitize,
    submission: built.folder.files,
    form: override.form,
    template: override.input,
  });
  let last: Promise<unknown> = Promise.resolve();
  let isClosed = false;
  return {
    async type(lines) {
      if (isClosed) throw new BadInput("That program has been closed. Start it again.");
      const typed = last.then(() => typing(lines));
      last = typed.catch(() => undefined);
      return typed;
    },
    async close() {
      isClosed = true;
      await last;
      built.folder.remove();
    },
  };
}
