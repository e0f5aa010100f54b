#!/usr/bin/env node
import { DEFAULT_GAME, DIALOGUE_GAMES, dialogueFor } from "@simplecity/engine/dialogues";
import { chunksFrom, diskFiles, runCommand, runLive, writeErr, writeOut } from "@simplecity/engine/node";
import { Command, Option } from "commander";

declare const SIMPLECITY_VERSION: string;

const EXAMPLES = `
Examples:
  simplecity --plain                  play classic in the course's dialogue
  simplecity --plain --game region    run a region from its configuration file
  simplecity < moves.txt > out.txt    play a transcript`;

const program = new Command("simplecity")
  .description("Build a small city in your terminal.")
  .version(SIMPLECITY_VERSION)
  .configureOutput({ writeOut, writeErr })
  .showHelpAfterError("(simplecity --help lists the options)")
  .exitOverride()
  .addOption(new Option("--game <game>", "the game to play").choices(DIALOGUE_GAMES))
  .option("--plain", "use the course's text dialogue (the default without a terminal)")
  .addHelpText("after", EXAMPLES)
  .action((options: { game?: string }) => {
    process.exitCode = runLive(dialogueFor(options.game ?? DEFAULT_GAME), {
      input: chunksFrom(0, "the input"),
      files: diskFiles,
    });
  });

await runCommand("simplecity", () => program.parseAsync());
