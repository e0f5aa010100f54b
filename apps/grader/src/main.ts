#!/usr/bin/env node
// Each command's code is loaded only when it runs, so that `replay` starts as fast as Node can.
import { DIALOGUE_GAMES } from "@simplecity/engine/dialogues";
import { runCommand, writeErr, writeOut } from "@simplecity/engine/node";
import { Command, Option } from "commander";
import { COMPARE_MODES, FORMATS } from "./vocabulary.ts";

declare const SIMPLECITY_VERSION: string;

const program = new Command("simplecity-grader")
  .description("Replay, record and check transcripts of the SimpleCity games.")
  .version(SIMPLECITY_VERSION)
  .configureOutput({ writeOut, writeErr })
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("(add --help for the options and examples)")
  .exitOverride()
  .addOption(
    new Option("--game <game>", "the game (default: the suite's, else classic)").choices(DIALOGUE_GAMES),
  )
  .option("--rules <file>", "a course variant: any part of what `rules` prints")
  .addHelpText(
    "after",
    `${examples("replay moves.txt", "record tests", "check tests")}

Exit status: 0 done, 1 a case failed, 2 bad call or bad input, 3 the grader's own fault.`,
  );

function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  simplecity-grader ${call}`).join("\n")}`;
}

program
  .command("replay")
  .description("print what the reference game prints for a transcript")
  .argument("<transcript>", "a file of input, or - for standard input")
  .option("--echo", "show the input where it was typed, as in a handout")
  .option("--save <file>", "also write the game, with its history, as a save to watch or play on")
  .addHelpText("after", examples("replay moves.txt", "replay --game region --echo input.txt"))
  .action(async (transcript: string, _, command: Command) => {
    await (await import("./commands/replay.ts")).replay(transcript, command.optsWithGlobals());
  });

program
  .command("record")
  .description("write each case's expected files from the reference game")
  .argument("<suite>", "a folder of cases")
  .addHelpText("after", examples("record tests", "record --game region tests"))
  .action(async (suite: string, _, command: Command) => {
    await (await import("./commands/record.ts")).record(suite, command.optsWithGlobals());
  });

program
  .command("check")
  .description("run every case against the reference game")
  .argument("<suite>", "a folder of cases")
  .addOption(
    new Option("--compare <mode>", "how output must match (default: the suite's, else exact)").choices(
      COMPARE_MODES,
    ),
  )
  .addOption(new Option("--format <format>", "the report's form").choices(FORMATS).default("text"))
  .addHelpText("after", examples("check tests", "check tests --compare loose --format json"))
  .action(async (suite: string, _, command: Command) => {
    await (await import("./commands/check.ts")).check(suite, command.optsWithGlobals());
  });

program
  .command("rules")
  .description("print a game's numbers and names as JSON, to edit into a course variant")
  .addHelpText("after", examples("rules --game region > variant.json", "rules --rules variant.json"))
  .action(async (_, command: Command) => {
    (await import("./commands/rules.ts")).rules(command.optsWithGlobals());
  });

await runCommand("simplecity-grader", () => program.parseAsync());
