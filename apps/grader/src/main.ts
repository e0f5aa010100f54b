#!/usr/bin/env node
import { runCommand } from "@simplecity/common/node/command";
import { fs } from "@simplecity/common/node/fs";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
// Each command's code is loaded only when it runs, so that `replay` starts as fast as Node can.
import { DIALOGUE_GAMES } from "@simplecity/engine/dialogues";
import { Argument, Command, Option } from "commander";
import {
  compareOption,
  examples,
  wholeFrom,
  withBuilding,
  withJudging,
  withRubric,
  withRunning,
} from "./flags.ts";
import { FORMATS } from "./options.ts";

declare const SIMPLECITY_VERSION: string;

const program = new Command("simplecity-grader")
  .description(
    "Mark programs for the SimpleCity games, rule by rule or by a suite of cases, and say what went wrong.",
  )
  .version(SIMPLECITY_VERSION)
  .configureOutput({ writeOut, writeErr })
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("(add --help for the options and examples)")
  .exitOverride()
  .addOption(
    new Option(
      "--game <game>",
      "the game (default: the rubric file's or the suite's; for a suite or a transcript, else classic)",
    ).choices(DIALOGUE_GAMES),
  )
  .option("--rules <file>", "a course variant: any part of what `rules` prints")
  .addHelpText(
    "after",
    `${examples("grade class.zip --game region --out marks", "check --game region -- ./program", "generate --out tests")}

Exit status: 0 done, 1 a rule or a case failed or a mistake survived, 2 bad call or bad input, 3 the grader's own fault.`,
  );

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

withRubric(withRunning(program.command("check")))
  .description("mark one program by the rubric, or run a suite against it or against the reference game")
  .usage("[suite] [options] [-- program args...]")
  .argument("[suite]", "a folder of cases")
  .argument("[program...]", "after --, the program and its arguments")
  .addOption(new Option("--format <format>", "the report's form").choices(FORMATS).default("text"))
  .option("--sanitize", "by the rubric, count what the sanitizers that it was built with report")
  .option("--show-hidden", "show the differences in hidden cases too")
  .addHelpText(
    "after",
    examples(
      "check --game region -- ./program",
      "check tests -- ./city",
      "check tests --explain --compare facts -- python3 region.py",
    ),
  )
  .action(async (first: string | undefined, words: string[], _, command: Command) => {
    const { checkRubric, checkSuite } = await import("./commands/check.ts");
    // The parser drops the "--", so whether a suite came before it is told from the command line itself.
    const dashes = process.argv.indexOf("--");
    const isProgram = dashes >= 0 && process.argv.length - dashes - 1 > words.length;
    const isSuite =
      first !== undefined && (!isProgram || fs.statSync(first, { throwIfNoEntry: false })?.isDirectory());
    if (isSuite) await checkSuite(first, words, command.optsWithGlobals());
    else await checkRubric(first === undefined ? [] : [first, ...words], command.optsWithGlobals());
  });

program
  .command("generate")
  .description("write a suite that lets no known mistake through")
  .requiredOption("--out <suite>", "a new or empty folder")
  .option("--seed <n>", "the same seed gives the same suite", wholeFrom(0, 2 ** 32 - 1), 1)
  .option("--cases <n>", "how many cases (default: 50)", wholeFrom(1, 1000))
  .option("--strict", "also test the rules that the assignment never settled")
  .addHelpText(
    "after",
    examples("generate --out tests", "generate --game region --rules variant.json --seed 7 --out tests"),
  )
  .action(async (_, command: Command) => {
    (await import("./commands/generate.ts")).generate(command.optsWithGlobals());
  });

program
  .command("audit")
  .description("say which known mistakes a suite would let through")
  .argument("<suite>", "a folder of cases")
  .addOption(new Option("--format <format>", "the report's form").choices(["text", "json"]).default("text"))
  .addOption(compareOption())
  .option("--strict", "also count the mistakes that only an unsettled rule shows")
  .addHelpText("after", examples("audit tests"))
  .action(async (suite: string, _, command: Command) => {
    (await import("./commands/audit.ts")).audit(suite, command.optsWithGlobals());
  });

withBuilding(withRunning(program.command("grade")))
  .description("build and check a whole class, and write marks, feedback and a report")
  .argument(
    "[submissions]",
    "a folder or zip: one for each student, or a course site's download (default: those that --out has)",
  )
  .option("--suite <suite>", "a folder of cases, to mark by in place of the rubric")
  .requiredOption(
    "--out <folder>",
    "the class's record and results; a later run adds to it, and with no --game, --rubric or --suite marks as before",
  )
  .option("--revert", "take a submission from the download even where --out has a later one")
  .option("--only <student>", "run only this student or group, and show their feedback")
  .option("--groups <csv>", "columns group, student and, for each member's own mark, components")
  .option(
    "--adjust <csv>",
    "decisions to add to the record: student, and any of accept, answer, award, points, score, comment, extension and more",
  )
  .option("--gradebook <csv>", "an export of the course's gradebook, to copy with one column filled")
  .option("--column <name>", "that column")
  .option("--id-column <name>", "the gradebook's column of ids, if it is not found by itself")
  .addHelpText(
    "after",
    examples(
      "grade class.zip --game region --out marks",
      "grade resubmissions.zip --out marks",
      'grade submissions.zip --suite tests --out marks --explain --gradebook export.csv --column "City"',
    ),
  )
  .action(async (submissions: string | undefined, _, command: Command) => {
    await (await import("./commands/grade.ts")).grade(submissions, command.optsWithGlobals());
  });

program
  .command("review")
  .description(
    "settle a graded class's held marks and appeals on a page, which saves each decision as it is made",
  )
  .argument("<folder>", "the --out of grade")
  .option("--port <n>", "on this machine only (default: any that is free)", wholeFrom(0, 65_535))
  .option("--no-isolation", "run programs outside the sandbox, with limits only")
  .addHelpText("after", examples("review marks"))
  .action(async (folder: string, _, command: Command) => {
    await (await import("./commands/review.ts")).review(folder, command.opts());
  });

withBuilding(withJudging(program.command("package")))
  .description("write an autograder zip that holds the grader, and its rubric or a suite")
  .addArgument(new Argument("<service>", "where it will run").choices(["gradescope"]))
  .option("--suite <suite>", "a folder of cases, to mark by in place of the rubric")
  .requiredOption("--out <zip>", "the file to write")
  .addHelpText(
    "after",
    examples(
      "package gradescope --game region --out autograder.zip",
      "package gradescope --suite tests --out autograder.zip",
    ),
  )
  .action(async (_service, _, command: Command) => {
    await (await import("./commands/package.ts")).packageForGradescope(command.optsWithGlobals());
  });

program.command("run-on-gradescope <root>", { hidden: true }).action(async (root: string) => {
  await (await import("./gradescope/run.ts")).runOnGradescope(root);
});

withRubric(program.command("rubric"))
  .description("print a game's rubric as JSON, to edit")
  .addHelpText(
    "after",
    examples("rubric --game region > rubric.json", "rubric --game region --rubric milestone"),
  )
  .action(async (_, command: Command) => {
    (await import("./commands/rubric.ts")).rubric(command.optsWithGlobals());
  });

withRubric(program.command("handout"))
  .description("write what students are given: the rules, the marks, sample runs, and the files for `check`")
  .requiredOption("--out <folder>", "a new or empty folder")
  .addHelpText(
    "after",
    examples(
      "handout --game region --out city",
      "handout --rules variant.json --rubric rubric.json --out city",
    ),
  )
  .action(async (_, command: Command) => {
    await (await import("./commands/handout.ts")).handout(command.optsWithGlobals());
  });

program
  .command("rules")
  .description("print a game's numbers and names as JSON, to edit into a course variant")
  .addHelpText("after", examples("rules --game region > variant.json", "rules --rules variant.json"))
  .action(async (_, command: Command) => {
    (await import("./commands/rules.ts")).rules(command.optsWithGlobals());
  });

await runCommand("simplecity-grader", () => program.parseAsync());
