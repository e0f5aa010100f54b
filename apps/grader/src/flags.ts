// The flags that several commands share.

import { COMPARE_MODES } from "@simplecity/grading/suite/compare";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readNumber } from "./marks/numbers.ts";

export function wholeFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function seconds(text: string): number {
  const number = readNumber(text);
  if (number.ok && number.value > 0 && number.value <= 86_400) return number.value;
  if (!number.ok && Number(text) > 0) throw new InvalidArgumentError(`It is ${text}, but ${number.error}.`);
  throw new InvalidArgumentError("It must be a number of seconds above 0, and at most 86400.");
}

export function compareOption(): Option {
  return new Option("--compare <mode>", "how output must match (default: the suite's, else exact)").choices(
    COMPARE_MODES,
  );
}

export function withJudging(command: Command): Command {
  return command
    .addOption(compareOption())
    .option("--explain", "name the mistake behind a failure, and shrink it to a small case")
    .option(
      "--timeout <seconds>",
      "time for each run (default: the rubric file's or the suite's, else 5)",
      seconds,
    );
}

export function withRunning(command: Command): Command {
  return withJudging(command)
    .option("--jobs <n>", "programs to run at once (default: one for each core)", wholeFrom(1, 256))
    .option("--no-isolation", "run programs outside the sandbox, where they can read and change your files");
}

export function withRubric(command: Command): Command {
  return command.option(
    "--rubric <file>",
    'any part of what `rubric` prints, or "milestone" for region\'s first',
  );
}

export function withBuilding(command: Command): Command {
  return withRubric(command)
    .option("--build <command>", "how to build (default: its makefile, CMake, its README, then its sources)")
    .option("--run <command>", "how to run (default: the one program that the build made)")
    .option("--skeleton <folder>", "the course's files, which the student's are laid over")
    .option("--sanitize", "build C and C++ with -fsanitize=address,leak,undefined");
}

export function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  simplecity-grader ${call}`).join("\n")}`;
}
