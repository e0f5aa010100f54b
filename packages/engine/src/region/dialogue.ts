import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { WithWarnings } from "../core/game.ts";
import { isInside, type Rect } from "../core/grid.ts";
import { Keyboard } from "../dialogue/keyboard.ts";
import {
  type Dialogue,
  type DialogueGame,
  print,
  requestRead,
  type Talk,
  warn,
} from "../dialogue/requests.ts";
import { applyToRegion, type RegionAction } from "./actions.ts";
import { layoutPaths, MAX_CONFIG_BYTES, parseConfig, type RegionConfig } from "./config-file.ts";
import type { RegionRules } from "./land.ts";
import { MAX_LAYOUT_BYTES, parseLayout } from "./layout-file.ts";
import { areaTotals, pollutionOf } from "./pollution.ts";
import { pollutionMap, regionMap, totalsReport } from "./reports.ts";
import { regionRules } from "./rules.ts";
import { MAX_DIALOGUE_SIDE, type RegionSettings, STANDARD_REGION } from "./settings.ts";
import { type Region, startRegion, suppliesOf } from "./state.ts";

const STEP: RegionAction = { type: "turn" };

function* withWarnings<T>(read: Result<WithWarnings<T>>): Talk<Result<T>> {
  if (!read.ok) return read;
  for (const warning of read.value.warnings) yield warn(warning);
  return ok(read.value.content);
}

function* loadConfig(path: string): Talk<Result<RegionConfig>> {
  const bytes = yield* requestRead(path, MAX_CONFIG_BYTES);
  if (!bytes.ok) return fail(`Could not read the configuration ${fileLabel(path)}: ${bytes.error}.`);
  return yield* withWarnings(parseConfig(decodeText(bytes.value), path));
}

function* loadRegion(configPath: string, layoutName: string, rules: RegionRules): Talk<Result<Region>> {
  const causes: string[] = [];
  for (const path of layoutPaths(configPath, layoutName)) {
    const bytes = yield* requestRead(path, MAX_LAYOUT_BYTES);
    if (bytes.ok) {
      const read = parseLayout(decodeText(bytes.value), path, rules.settings, MAX_DIALOGUE_SIDE);
      const layout = yield* withWarnings(read);
      return layout.ok ? ok(startRegion(layout.value, rules)) : layout;
    }
    causes.push(`${fileLabel(path)}: ${bytes.error}`);
  }
  return fail(`Could not read the layout that ${fileLabel(configPath)} names. Tried ${causes.join("; ")}.`);
}

function* printMap(title: string, rows: Iterable<string>): Talk<void> {
  yield print(title);
  for (const row of rows) yield print(row);
}

function* simulate(region: Region, config: RegionConfig, keyboard: Keyboard): Talk<void> {
  while (region.step < config.timeLimit && !applyToRegion(region, STEP)) {
    yield { kind: "applied", action: STEP };
    const { workers, goods } = suppliesOf(region);
    const heading = `\nTime Step: ${region.step}\nAvailable Workers ${workers} Available Goods ${goods}\n`;
    yield* printMap(heading, region.rules.showsMap(region.step, config.refreshRate) ? regionMap(region) : []);
    yield keyboard.endCommand(`Time step ${region.step}`);
  }
}

function* askArea(region: Region, keyboard: Keyboard): Talk<Rect> {
  for (;;) {
    yield print(
      "Please enter the diagonal corners of the area you wish to have more information about. " +
        `(MinX = 0, MinY = 0, MaxX = ${region.width - 1}, MaxY = ${region.height - 1})\n`,
    );
    const ask = function* (name: string): Talk<number> {
      yield print(`${name}:`);
      const word = yield* keyboard.word(`a corner of the area ("${name}:")`);
      return /^[+-]?\d+$/.test(word) ? Number(word) : Number.NaN;
    };
    const first = region.rules.corner({ x: yield* ask("X1"), y: yield* ask("Y1") });
    const second = region.rules.corner({ x: yield* ask("X2"), y: yield* ask("Y2") });
    if (isInside(region, first) && isInside(region, second)) return region.rules.area(first, second);
    yield print("Those coordinates are outside the region.\n");
    yield keyboard.endCommand("Corners outside the region");
  }
}

export function* regionDialogue(rules: RegionRules): Dialogue {
  const keyboard = new Keyboard();
  yield print("Beginning simulation\nPlease enter the name of the configuration file:");
  const typed = yield* keyboard.restOfLine("the name of the configuration file");
  // Terminals and file managers put quotes around a path that is dragged or copied.
  const path = typed.replace(/^(["'])(.*)\1$/, "$2");
  const config = yield* loadConfig(path);
  if (!config.ok) return config.error;
  const loaded = yield* loadRegion(path, config.value.layout, rules);
  if (!loaded.ok) return loaded.error;
  const region = loaded.value;
  yield { kind: "began", state: region };
  yield* printMap("Initial Region State\n", regionMap(region));
  yield keyboard.endCommand("Initial state");

  yield* simulate(region, config.value, keyboard);

  yield* printMap("\n\nFinal Region State\n", regionMap(region));
  yield keyboard.endCommand("Final state");
  yield* printMap("\nPollution\n", pollutionMap(region));
  yield keyboard.endCommand("Pollution map");
  yield print(`\nThe total populations for the region are:\n${totalsReport(rules.settings, region.totals)}`);
  yield print(`The total amount of pollution in the region is ${pollutionOf(region).total} units.\n`);
  yield keyboard.endCommand("Region totals");

  const area = areaTotals(region, yield* askArea(region, keyboard));
  yield print(`The total populations for the requested area are:\n${totalsReport(rules.settings, area)}`);
  yield print(`The total amount of pollution for the requested area is ${area.pollution} units.\n`);
  yield print("Simulation complete\n");
  yield keyboard.endCommand("Area totals");
  return undefined;
}

export const regionAsText: DialogueGame<RegionSettings> = {
  id: "region",
  standard: STANDARD_REGION,
  dialogue: (settings) => regionDialogue(regionRules(settings)),
};
