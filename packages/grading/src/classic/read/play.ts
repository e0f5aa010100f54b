// A run's commands, played by the engine.
import { decodeText } from "@simplecity/common/encoding";
import { applyToCity } from "@simplecity/engine/classic/actions";
import { parseCityFile } from "@simplecity/engine/classic/course-file";
import { type City, type ClassicRules, copyCity, startCity } from "@simplecity/engine/classic/state";
import type { Folder } from "@simplecity/engine/dialogues";
import type { ProbeCommand } from "../converse/commands.ts";

/** The city that a run's first command should give. */
export function openedBy(
  rules: ClassicRules,
  files: Folder,
  { size, file = "" }: ProbeCommand,
): City | undefined {
  if (size !== undefined) return startCity({ size }, rules);
  const city = parseCityFile(decodeText(files.get(file) ?? new Uint8Array()), file, rules);
  return city.ok ? city.value : undefined;
}

export function play(city: City, { kind, at, building }: ProbeCommand): void {
  if (kind === "turn") applyToCity(city, { type: "turn" });
  else if (kind === "demolish" && at) applyToCity(city, { type: "demolish", ...at });
  else if (kind === "build" && at && building) applyToCity(city, { type: "build", building, ...at });
}

/** Returns a copy of the city after these commands, played under these rules. */
export function played(start: City, rules: ClassicRules, commands: readonly ProbeCommand[] = []): City {
  const city = { ...copyCity(start), rules, survey: undefined };
  for (const command of commands) play(city, command);
  return city;
}

export function peopleIn({ people }: City): number {
  return people.reduce((sum, each) => sum + each, 0);
}
