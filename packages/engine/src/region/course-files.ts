import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { CourseFiles, ReadNamed, TextFile, WithWarnings } from "../core/game.ts";
import { MAX_SCREEN_SIDE } from "../core/grid.ts";
import { layoutPaths, looksLikeConfig, makeConfig, parseConfig } from "./config-file.ts";
import { looksLikeLayout, makeLayout, parseLayout } from "./layout-file.ts";
import { regionRules } from "./rules.ts";
import type { RegionSettings } from "./settings.ts";
import { type Region, startRegion } from "./state.ts";

const EXPORTED_TIME_LIMIT = 20;

function layoutNamedBy(config: TextFile, readNamed: ReadNamed): Result<WithWarnings<TextFile>> {
  const read = parseConfig(config.text, config.name);
  if (!read.ok) return read;
  const { content, warnings } = read.value;
  let cause = "";
  for (const name of layoutPaths(config.name, content.layout)) {
    const bytes = readNamed(name);
    if (bytes.ok) return ok({ content: { name, text: decodeText(bytes.value) }, warnings });
    cause = bytes.error;
  }
  return fail(
    `Could not read ${fileLabel(content.layout)}, the layout that ${fileLabel(config.name)} names: ${cause}.`,
  );
}

export const regionCourseFiles: CourseFiles<RegionSettings, Region> = {
  recognises: (text, settings) => looksLikeConfig(text) || looksLikeLayout(text, settings),

  read(file, settings, readNamed) {
    const found = looksLikeConfig(file.text)
      ? layoutNamedBy(file, readNamed)
      : ok({ content: file, warnings: [] });
    if (!found.ok) return found;
    const { text, name } = found.value.content;
    const layout = parseLayout(text, name, settings, MAX_SCREEN_SIDE);
    if (!layout.ok) return layout;
    const warnings = [...found.value.warnings, ...layout.value.warnings];
    return ok({ content: startRegion(layout.value.content, regionRules(settings)), warnings });
  },

  write(region, baseName) {
    const layout = `${baseName}.csv`;
    const timeLimit = Math.max(EXPORTED_TIME_LIMIT, region.step);
    return [
      { name: layout, text: makeLayout(region) },
      { name: `${baseName}-config.txt`, text: makeConfig({ layout, timeLimit, refreshRate: 1 }) },
    ];
  },

  leavesOut({ totals }) {
    const people = totals.residential + totals.industrial + totals.commercial;
    return people > 0 ? `the region's people (${grouped(people)})` : undefined;
  },
};
