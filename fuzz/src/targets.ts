// The fuzz targets: each parser, its starting inputs, and the checks on what it returns.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { encodeText } from "@simplecity/common/encoding";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { ok } from "@simplecity/common/result";
import {
  Controller,
  exportCity,
  GAMES,
  type History,
  makeSave,
  makeVariant,
  newGame,
  openFile,
  parseVariant,
  region,
  starterGame,
  verifyCity,
} from "@simplecity/engine";
import { DIALOGUE_GAMES, dialogueFor, MemoryFiles, runTranscript } from "@simplecity/engine/dialogues";
import { findGradable } from "@simplecity/grading/games";
import { factWeights } from "@simplecity/grading/suite/facts";
import { deadlineOf } from "../../apps/grader/src/suite/deadline.ts";
import { loadSuite } from "../../apps/grader/src/suite/suite.ts";

export interface Target {
  seeds(): (string | Buffer)[];
  /**
   * Throws if a check fails. Otherwise returns a summary of the outcome, so that an input with a new outcome can be
   * kept.
   */
  run(input: Buffer, scratch: string): string;
}

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (path: string): Buffer => readFileSync(join(ROOT, path));
const under = (folder: string, name: RegExp): Buffer[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .sort()
    .filter((path) => name.test(path))
    .map((path) => read(join(folder, path)));

const FILES = new Map(
  ["classic/mill-town.txt", "region/riverside.csv", "region/riverside.txt"].map((path) => [
    path.split("/")[1] ?? "",
    read(`examples/${path}`),
  ]),
);
const TRANSCRIPTS = under("examples", /stdin\.txt$/);

function message(text: string): string {
  assert.doesNotMatch(text, /\p{Cc}/u, "a message holds a control character");
  assert.ok(text.length > 0 && text.length < 1500, "a message is empty, or very long");
  return text;
}

/** Checks that a city which opens can be shown, played, saved and opened again unchanged. */
function exercise(history: History): string {
  const controller = new Controller(history);
  for (const command of ["hint", "confirm", "turn", "overlay", "turn", "undo"] as const) {
    controller.command(command);
    const { stats, scene, cursor } = controller.screen();
    assert.ok(
      stats.every(({ value }) => Number.isFinite(value)),
      "a figure is not a number",
    );
    scene.tile(cursor.x, cursor.y);
  }
  const save = makeSave(history);
  const again = openFile(encodeText(save), "again");
  assert.ok(again.ok, `what was saved does not open: ${!again.ok && again.error}`);
  assert.ok(makeSave(again.value.history) === save, "a save changed on being opened");
  return history.game.id;
}

function open(input: Buffer): string {
  const opened = openFile(input, "file", { readNamed: () => ok(read("examples/region/riverside.csv")) });
  const verified = verifyCity(input, "file", 50_000_000);
  if (!verified.ok) message(verified.error);
  if (!opened.ok) {
    assert.ok(!verified.ok, "a server would take what no game can open");
    return message(opened.error);
  }
  const { history, notices, isSave } = opened.value;
  const exported = exportCity(history, "out");
  if (exported.ok && !isSave) {
    const again = openFile(encodeText(exported.value[0]?.text ?? ""), "out");
    assert.ok(again.ok && makeSave(again.value.history) === makeSave(history), "an export is another city");
  }
  return [exercise(history), verified.ok, ...notices.map(message)].join(" ");
}

function talk(game: string, input: Uint8Array, settings?: unknown): string {
  const { ending, warnings, commands, output } = runTranscript(
    dialogueFor(game, settings),
    input,
    new MemoryFiles(FILES),
  );
  if (
    !/NaN|undefined|Infinity/.test(
      `${Buffer.from(input).toString().replaceAll("\0", "")}${JSON.stringify(settings ?? 0)}`,
    )
  )
    assert.doesNotMatch(output, /NaN|undefined|Infinity/, "the output holds no number where one should be");
  const said = [...warnings, ...("message" in ending ? [ending.message] : [])].map(message);
  return [game, said.at(-1), ...commands.slice(-2).map(({ label }) => label)].join(" ");
}

const FACTS_CASE = { stdin: read("examples/region/suite/riverside/stdin.txt"), files: FILES };
const FACTS_OUTPUT = read("examples/region/suite/riverside/stdout.txt").toString();

export const TARGETS: Readonly<Record<string, Target>> = {
  saves: {
    seeds: () => [
      ...under("packages/engine/test/frozen", /json$/),
      ...GAMES.flatMap((game) => [newGame(game), starterGame(game, game.starters[0]?.id ?? "")]).flatMap(
        (history) => {
          if (!history.ok) return [];
          const untouched = makeSave(history.value);
          exercise(history.value);
          return [untouched, makeSave(history.value, "Played")];
        },
      ),
    ],
    run: open,
  },
  "course-files": {
    seeds: () => [
      ...FILES.values(),
      "2 0 1 5 10 1 0 3",
      "R\n\nT\n",
      'Title\n"R";"–";\n"t";" ";\n',
      "a.csv\n5\n1",
    ],
    run: open,
  },
  rules: {
    seeds: () => [
      ...under("examples/variants", /json$/),
      ...GAMES.map((game) => makeVariant({ game, settings: game.standard })),
    ],
    run(input) {
      const rules = parseVariant(input, "rules");
      if (!rules.ok) return message(rules.error);
      const { game, settings } = rules.value;
      assert.deepEqual(
        parseVariant(encodeText(makeVariant(rules.value)), "again"),
        rules,
        "printed rules are other rules",
      );
      for (const history of [
        newGame(game, {}, settings),
        starterGame(game, game.starters[0]?.id ?? "", settings),
      ]) {
        assert.ok(history.ok, "no game can begin under rules that were accepted");
        exercise(history.value);
      }
      game.instructions(settings);
      return TRANSCRIPTS.map((transcript) => talk(game.id, transcript, settings)).join();
    },
  },
  suites: {
    seeds: () => [
      ...under("examples", /suite\.json$/),
      JSON.stringify({
        ...{
          game: "region",
          rules: { game: "region" },
          compare: "facts",
          facts: { workers: 2 },
          explain: true,
          strict: false,
          build: "make",
          run: "./a",
        },
        ...{
          submit: ["*.cpp"],
          skeleton: "s",
          limits: { timeout: 2, memoryMb: 64 },
          cases: { one: { points: 2, hidden: true }, two: {} },
        },
        deadline: { due: "2031-03-04 23:59 +08:00", percentPerMinute: 1 },
      }),
      '{"game": "region", "rules": "rules.json", "facts": ["goods"], "deadline": "2031-03-04T23:59:00Z", // typed\n}',
    ],
    run(input, scratch) {
      mkdirSync(join(scratch, "one"), { recursive: true });
      const files = {
        "suite.json": input,
        "one/stdin.txt": "",
        "two.in": input.subarray(0, 200),
        "rules.json": '{"game": "region"}',
      };
      for (const [name, content] of Object.entries(files)) writeFileSync(join(scratch, name), content);
      try {
        const suite = loadSuite(scratch, {});
        assert.ok(Number.isFinite(deadlineOf(suite.manifest)?.due ?? 0), "a deadline is not a time");
        return [
          suite.game,
          ...orRefuse(factWeights(suite.game, suite.manifest.facts)).keys(),
          ...Object.keys(suite.manifest),
        ].join();
      } catch (error) {
        if (error instanceof BadInput) return message(error.message);
        throw error;
      }
    },
  },
  transcripts: {
    seeds: () => TRANSCRIPTS,
    run: (input) => DIALOGUE_GAMES.map((game) => talk(game, input)).join(),
  },
  facts: {
    seeds: () => [
      FACTS_OUTPUT,
      FACTS_OUTPUT.replace(/ +/g, ","),
      FACTS_OUTPUT.replace(/(?<=\S) (?=\S )/g, " | ")
        .replaceAll(":", " =")
        .toUpperCase(),
    ],
    run(input) {
      const { facts, missedInput } = findGradable(region.id) ?? {};
      assert.ok(facts && missedInput);
      const text = input.toString();
      const judged = Object.entries(facts.judge(region.standard, FACTS_CASE, FACTS_OUTPUT, text));
      assert.equal(judged.length, facts.names.length, "a fact went unjudged");
      for (const [, { why }] of judged) if (why) message(why);
      // A suite's expected output may have been edited too.
      facts.judge(region.standard, FACTS_CASE, text, FACTS_OUTPUT);
      return [
        missedInput(region.standard, FACTS_CASE, text),
        ...judged.map(([, { verdict }]) => verdict),
      ].join();
    },
  },
};
