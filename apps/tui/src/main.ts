import { orRefuse, runCommand } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
// What a mode needs is loaded only when it runs, so that the dialogue starts as fast as Node can.
import { DIALOGUE_GAMES } from "@simplecity/engine/dialogues";
import { Command, Option } from "commander";
import type { Options } from "./options.ts";
import { playPlain } from "./plain.ts";

declare const SIMPLECITY_VERSION: string;

const EXAMPLES = `
Examples:
  simplecity                          choose a game, or continue one
  simplecity island                   play today's island
  simplecity island 4812              play another, by its seed, date or link
  simplecity puzzle                   play today's puzzle
  simplecity --game harbor            start a game of harbor
  simplecity town.json                open a save, or a course's own file
  simplecity 'LINK'                   watch a shared city, and play on from any turn
  simplecity --backup mine.json       keep all that you have played in one file
  simplecity --plain                  play classic in the course's dialogue
  simplecity --plain --game region    run a region from its configuration file
  simplecity < moves.txt > out.txt    play a transcript
  simplecity export town.json         print a save as the course's file`;

function hasTerminal({ plain }: Options): boolean {
  if (plain) return false;
  const { isatty } = process.getBuiltinModule("node:tty");
  return isatty(0) && isatty(1) && process.env.TERM !== "dumb";
}

const program = new Command("simplecity")
  .description("Build a small city in your terminal.")
  .version(SIMPLECITY_VERSION)
  .configureOutput({ writeOut, writeErr })
  .showHelpAfterError("(simplecity --help lists the options)")
  .exitOverride()
  .option("--game <game>", `the game to play, such as ${DIALOGUE_GAMES.join(", ")}`)
  .option("--seed <number>", "the map to play, in a game that has seeds")
  .option("--rules <file>", "play a course variant: any part of a game's numbers and names, as JSON")
  .option("--plain", "use the course's text dialogue (the default without a terminal)")
  .option("--ascii", "draw with ASCII characters only (NO_COLOR turns color off)")
  .option("--backup <file>", "write your cities, islands, stars, streaks and links to one new file")
  .addOption(
    new Option("--restore <file>", "merge in such a file, from the terminal or a browser").conflicts(
      "backup",
    ),
  )
  .argument("[file]", "a save, a classic city, a region's layout or configuration, or a link")
  .addHelpText("after", EXAMPLES)
  .hook("preAction", (_, command) => {
    const options: Options = program.opts();
    if (options.seed === undefined || (command.name() === "island" && command.args.length === 0)) return;
    if (command !== program || program.args.length > 0)
      throw new BadInput("--seed only begins a new game, as in: simplecity island --seed 4812");
    if (!hasTerminal(options))
      throw new BadInput(
        "--seed is for the full-screen game. In the text dialogue, a seed is typed as a command.",
      );
  })
  .action(async (file: string | undefined, options: Options & { backup?: string; restore?: string }) => {
    for (const way of ["backup", "restore"] as const) {
      const path = options[way];
      if (path === undefined) continue;
      if (file !== undefined) throw new BadInput(`--${way} takes one file.`);
      return (await import("./backup/command.ts")).runBackup(way, path);
    }
    if (hasTerminal(options)) return (await import("./fullscreen.tsx")).playFullScreen(file, options);
    if (file === undefined) return playPlain(options);
    throw new BadInput(
      "A file or link opens in the full-screen game, which needs a terminal. The text dialogue asks for its files itself.",
    );
  });

program
  .command("island")
  .description("play today's island, or another: ten rounds, and a target in each")
  .argument("[which]", "a seed, a date or a friend's link")
  .action(async (which: string | undefined, _, command: Command) => {
    const options: Options = command.optsWithGlobals();
    const variant = (await import("./options.ts")).variantOf(options);
    const opened = orRefuse((await import("./island/open.ts")).openIsland(which ?? options.seed, variant));
    if (!hasTerminal(options))
      throw new BadInput("An island is played in the full-screen game, which needs a terminal.");
    await (await import("./fullscreen.tsx")).playIsland(opened, options);
  });

program
  .command("puzzle")
  .description("play today's puzzle, or another")
  .argument("[which]", "a date, a code, a link or a board's file")
  .action(async (which: string | undefined, _, command: Command) => {
    const options: Options = command.optsWithGlobals();
    const opened = which ? orRefuse((await import("./puzzle/open.ts")).openPuzzle(which)) : undefined;
    if (!hasTerminal(options))
      throw new BadInput("A puzzle is played in the full-screen game, which needs a terminal.");
    await (await import("./fullscreen.tsx")).playPuzzle(opened, options);
  });

program
  .command("solve")
  .description("print a puzzle's best score, how many layouts reach it, and one of them, as JSON")
  .argument("<board>", "a board's file, or - for the input")
  .option("--long", "search even if it could take minutes or hours")
  .action(async (board: string, { long }: { long?: boolean }) =>
    (await import("./puzzle/solve.ts")).printSolution(board, { mayBeLong: long }),
  );

program
  .command("export")
  .description("print a classic or region save as the course's file")
  .argument("<save>", "a save, or any file or link that the game opens")
  .action(async (save: string, _, command: Command) => {
    await (await import("./export.ts")).printExport(save, command.optsWithGlobals());
  });

program
  .command("share")
  .description("send a city to the server that SIMPLECITY_URL names, and print its link")
  .argument("<file>", "a save, or any file that the game opens")
  .option("--title <title>", "what its page calls it")
  .option("--listed", "list it in the gallery, and on a leaderboard if it has earned a place")
  .action(async (file: string, _, command: Command) => {
    await (await import("./share/commands.ts")).share(file, command.optsWithGlobals());
  });

program
  .command("unshare")
  .description("delete a link that you made")
  .argument("<link>")
  .action(async (link: string) => (await import("./share/commands.ts")).unshare(link));

await runCommand("simplecity", () => program.parseAsync());
