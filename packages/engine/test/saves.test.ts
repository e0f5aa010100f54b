import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  Controller,
  classic,
  exportCity,
  GAMES,
  makeSave,
  makeVariant,
  openFile,
  parseVariant,
} from "../src/play.ts";
import { begin } from "./support/playing.ts";
import { bytes, talk, utf16, valueIn } from "./support/talk.ts";

const frozen = (game) => readFileSync(new URL(`frozen/save-v1-${game}.json`, import.meta.url), "utf8");
const open = (content, options) => openFile(bytes(content), "f", options);
const changed = (game, change) => JSON.stringify({ ...JSON.parse(frozen(game)), ...change });

/** Every way to replace one value, at any depth, by one of these. */
function* mutations(value, replacements) {
  yield* replacements;
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 3 : undefined)) {
    for (const inner of mutations(value[key], replacements)) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
    }
  }
}

describe.each(["classic", "region", "harbor", "charter"])("a version 1 %s save", (id) => {
  test("opens whole, and is written back the same", () => {
    const { history, name, notices } = valueIn(open(frozen(id)));
    expect([notices, history.position > 5, history.length > history.position]).toEqual([[], true, true]);
    expect(JSON.parse(makeSave(history, name))).toEqual(JSON.parse(frozen(id)));
    expect(valueIn(open(utf16(frozen(id).replaceAll("\n", "\r\n")))).history.position).toBe(history.position);
  });

  test("in UTF-16 with no byte order mark is refused for that", () => {
    const unmarked = utf16(frozen(id)).subarray(2);
    for (const form of [unmarked, Buffer.from(unmarked).swap16()])
      expect(open(form).error).toContain("UTF-16 with no byte order mark");
  });

  test("cut short at any byte says so", () => {
    const text = frozen(id).trimEnd();
    for (let length = 1; length < text.length; length++)
      expect(open(text.slice(0, length)).error).toContain("cut short");
  });

  test("with any field changed either plays on or names the cause", () => {
    for (const json of mutations(JSON.parse(frozen(id)), [undefined, null, -1, 0.5, 9, 1e300, "x", [], {}])) {
      const opened = open(JSON.stringify(json) ?? "");
      if (opened.ok) {
        const controller = new Controller(opened.value.history);
        controller.command("turn");
        expect(valueIn(open(makeSave(controller.history))).notices).toEqual([]);
      } else
        expect(opened.error).toMatch(
          /^f (is damaged: \S|is not a SimpleCity save|was made by a newer|is empty)|^f, line/,
        );
    }
  });
});

test.each([
  [changed("classic", { format: "other" }), "f is not a SimpleCity save"],
  [changed("classic", { version: 2, state: 0 }), "f was made by a newer version"],
  [
    changed("classic", { history: [[{ type: "build", building: "moat", x: 0, y: 0 }]] }),
    'f is damaged: history.0.0.building is "moat"',
  ],
  [changed("classic", { history: new Array(200_001).fill([0]) }), "more than 200,000 actions"],
  [`{"format": "simplecity", "a": ${"[".repeat(99_999)}`, "nested more than 32 levels"],
  [
    changed("classic", { state: { people: new Array(250_001).fill("a") } }),
    "a list of more than 250,000 entries",
  ],
  [
    changed("classic", { state: { budget: 1, turn: 1, rows: ["0"], people: new Array(249_000).fill("a") } }),
    "f is damaged: state",
  ],
  ['{"game": "classic", "goal": 9}', "It may be a rules file."],
  [new Uint8Array(64 * 2 ** 20 + 1), "larger than the limit of 64 MB"],
  ["Dear diary,\ntoday I built nothing", "nor a course's file for classic or region"],
  ["R\n".repeat(1025), "The largest region is 1024 by 1024"],
])("a file that cannot be opened says why (%#)", (content, message) => {
  expect(open(content).error).toContain(message);
});

test("when the history no longer leads to the state, the state opens alone", () => {
  const { state } = JSON.parse(frozen("classic"));
  const { history, notices } = valueIn(open(changed("classic", { state: { ...state, budget: 7777 } })));
  expect([history.state.budget, history.length, notices]).toEqual([
    7777,
    0,
    [expect.stringContaining("history was dropped")],
  ]);
});

test("the courses' files are told apart by content, and export as they came", () => {
  const files = { "maps/r.csv": "R,T\n ,I\n" };
  const readNamed = (path) =>
    files[path] ? { ok: true, value: bytes(files[path]) } : { ok: false, error: "no" };
  const exported = (opened) => valueIn(exportCity(valueIn(opened).history, "x"))[0].text;
  expect(exported(open("1\n5\n2\n5 3\n"))).toBe("1\n5\n2\n5 3\n");
  expect(exported(open("2024 plan\nr;t\n;i"))).toBe(files["maps/r.csv"]);
  expect(exported(openFile(bytes("r.csv\n5\n1"), "maps/c.txt", { readNamed }))).toBe(files["maps/r.csv"]);
});

describe("rules", () => {
  const rules = (json, wanted) =>
    parseVariant(bytes(typeof json === "string" ? json : JSON.stringify(json)), "v.json", wanted);

  test.each(GAMES)("$title's are read back as they are printed", (game) => {
    expect(valueIn(rules(makeVariant({ game, settings: game.standard })))).toEqual({
      game,
      settings: game.standard,
    });
  });

  test("texts that quote a number follow it", () => {
    const { settings } = valueIn(
      rules({ startingBudget: 200, growthDivisor: 7, buildings: { house: { cost: 60, capacity: 40 } } }),
    );
    const { output } = talk("classic", "1 10 1 5 0 0 4 0 0 5 9", {}, { settings });
    for (const text of ["40 * (1 + Neighboring", ")) / 7\n", "Budget: $140"]) expect(output).toContain(text);
  });

  test("a zone takes its new name and letter, and grows to the length of its needs", () => {
    const { settings } = valueIn(
      rules({ zones: { residential: { name: "Domestic", letter: "D", needs: [1, 0, 0, 0, 0, 0, 0] } } }),
    );
    expect(talk("region", "c\n0 0 0 0", { c: "r\n99\n99", r: "d,T" }, { settings }).output).toMatch(
      /\|D T \|.*Domestic: 7\n/s,
    );
  });

  test("a save keeps them", () => {
    const variant = valueIn(rules('// next term\n{"startingBudget": 999,}'));
    const { history } = valueIn(open(makeSave(begin(classic, {}, variant.settings).history)));
    expect([history.state.budget, history.setup]).toEqual([999, { size: 10 }]);
  });

  test.each([
    [
      { buildings: { house: { price: 1 } } },
      undefined,
      'v.json: "buildings.house.price" is not a known key.',
    ],
    ['{"__proto__": {"goal": 1}}', undefined, '"__proto__" is not a known key'],
    [{ startingBudget: "5" }, undefined, 'startingBudget is "5", but must be a number.'],
    [{ growthDivisor: 0 }, undefined, "growthDivisor is 0, but must be at least 1."],
    [{ largestSize: 8 }, undefined, "must be at least smallestSize"],
    [{ zones: { industrial: { letter: "r" } } }, undefined, "must differ from the letter of residential"],
    [{ zones: { industrial: { name: "\x1b[2J" } } }, undefined, "printable characters"],
    [{ zones: { industrial: { needs: [] } } }, undefined, "must have at least 1 entries"],
    [{ game: "region" }, "harbor", "these rules are for region, but the game is harbor"],
    [[], undefined, "must be a JSON object"],
  ])("%j is refused", (json, wanted, message) => {
    expect(rules(json, wanted).error).toContain(message);
  });
});
