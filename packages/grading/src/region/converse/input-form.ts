// A form of input describes how a program's input differs from the handout's.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { printable, quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { Folder } from "@simplecity/engine/dialogues";
import { looksLikeConfig } from "@simplecity/engine/region/config-file";
import { lettersOf, type RegionSettings, ZONES } from "@simplecity/engine/region/settings";
import type { InputPart, InputProfile } from "../conversation.ts";
import { inputOf, type Plan } from "../plan.ts";

/** A list of quirks, such as `crlf` or `config=config1.txt`. The handout's own form has none. */
export type InputForm = readonly string[];

export const HANDOUT_FORM = "handout";

/** Each quirk, with the words that describe it to a student. One that ends in = is followed by a file's name. */
const QUIRKS_BY_PART: readonly [InputPart, Readonly<Record<string, string>>][] = [
  [
    "the file's name",
    {
      argument: "takes the configuration's name as an argument",
      "layout-typed": "asks for the layout in place of the configuration",
      "config=": "always reads the configuration from",
      "layout=": "always reads the layout from",
      "adds-extension": "adds .txt to the name that is typed",
    },
  ],
  [
    "the files' form",
    {
      "like=": "needs a configuration written like its own",
      bare: "needs a configuration with no labels",
      spaced: "needs a space after each colon of the configuration",
      "crlf-config": "needs Windows line endings in the configuration",
      crlf: "needs Windows line endings",
      "trailing-comma": "needs a comma at the end of each row",
      "no-final-newline": "fails if the layout's last row ends in a line feed",
      "lower-case": "needs the zones in lower case",
    },
  ],
  [
    "the corners",
    {
      "x,y": "needs a comma between a corner's x and y",
      "x,y,x,y": "needs commas between the corners' numbers",
      "(x,y)": "needs each corner in brackets",
      xxyy: "takes both x before both y",
      yxyx: "takes a corner's row before its column",
      "from-1": "counts rows and columns from 1",
    },
  ],
];
const QUIRKS = new Map(
  QUIRKS_BY_PART.flatMap(([part, quirks]) =>
    Object.entries(quirks).map(([kind, text]) => [kind, { part, text }] as const),
  ),
);

const MAX_NAMES = 12;
const MAX_DATA_BYTES = 1_000_000;
const USUAL_NAMES = ["config.txt", "config1.txt", "region.csv", "region1.csv"];

function splitQuirk(quirk: string): [kind: string, name: string] {
  const at = quirk.indexOf("=") + 1;
  return at > 0 ? [quirk.slice(0, at), quirk.slice(at)] : [quirk, ""];
}

function isSafeName(name: string): boolean {
  return /^(\w[\w-]*\/){0,3}\w[\w.-]*$/.test(name) && name.length < 100;
}

export function parseForm(text: string): Result<InputForm> {
  const quirks = text
    .split(/\s+/)
    // A file's name, after the "=", keeps its case.
    .map((word) => word.replace(/^[^=]*/, (kind) => kind.toLowerCase()))
    .filter((word) => word !== "" && word !== HANDOUT_FORM);
  const unknown = quirks.find((quirk) => {
    const [kind, name] = splitQuirk(quirk);
    return !QUIRKS.has(kind) || (kind.endsWith("=") && !isSafeName(name));
  });
  if (unknown === undefined) return ok(quirks);
  const known = [HANDOUT_FORM, ...[...QUIRKS.keys()].map((kind) => kind.replace(/=$/, "=FILE"))];
  return fail(`${quote(unknown)} is no form of input. The forms are ${listed(known, "and")}.`);
}

export function deviationsOfForm(form: InputForm): InputProfile["deviations"] {
  return form.map(splitQuirk).flatMap(([kind, name]) => {
    const quirk = QUIRKS.get(kind);
    return quirk ? { ...quirk, text: `${quirk.text} ${printable(name)}`.trim() } : [];
  });
}

function namesOf(form: InputForm, kind: string): string[] {
  return form.map(splitQuirk).flatMap(([each, name]) => (each === kind ? [name] : []));
}

/** Whether a file is a student's own configuration: a few lines that name a layout and hold two numbers. */
function isOwnConfig(bytes: Uint8Array): boolean {
  const text = bytes.length < 300 ? decodeText(bytes) : "";
  return /\.csv\b/i.test(text) && text.replace(/\S+\.csv\b/i, "").match(/\d+/g)?.length === 2;
}

function configLike(own: string, { layout, timeLimit, refreshRate }: Plan): string {
  const isRateFirst = /(rate|refresh)[\s\S]*(limit|max)/i.test(own);
  const numbers = isRateFirst ? [refreshRate, timeLimit] : [timeLimit, refreshRate];
  return own.replace(/[\w./\\-]+\.csv\b|\d+/gi, (found) =>
    /^\d+$/.test(found) ? String(numbers.shift()) : layout,
  );
}

/** What a submission's files say about the files that its program reads. */
export class FileHints {
  /** A quirk for each file name that is written in the source. */
  readonly fixedNames: string[];
  readonly ownConfig?: string;
  /** Other submitted files that the source names, such as a list of street names. */
  readonly data = new Map<string, Uint8Array>();

  constructor(readonly submission: Folder = new Map()) {
    const code = [...submission].filter(
      ([path]) => !/\.(txt|csv|md|pdf|docx?|png|jpe?g)$|readme/i.test(path),
    );
    const mentioned = code.flatMap(([, bytes]) =>
      [
        ...decodeText(bytes.subarray(0, MAX_DATA_BYTES)).matchAll(
          /["'\0](?:\.\/)?([\w./-]{1,80}\.(?:txt|csv|cfg|conf|ini|dat|in))(?=["'\0])/gi,
        ),
      ].map(([, name = ""]) => name),
    );
    const names = [...new Set([...mentioned.filter(isSafeName).slice(0, MAX_NAMES), ...USUAL_NAMES])];
    for (const name of names) {
      const own = submission.get(name);
      const isInput =
        !own ||
        /config|region|layout|map|input/i.test(name) ||
        isOwnConfig(own) ||
        looksLikeConfig(decodeText(own)) ||
        /^(.,){2}/.test(decodeText(own));
      if (!isInput && own.length < MAX_DATA_BYTES) this.data.set(name, own);
    }
    this.fixedNames = names
      .filter((name) => !this.data.has(name))
      .map(
        (name) =>
          `${/\.csv$|(region|layout|map)[^/]*$/i.test(name) && !/config/i.test(name) ? "layout" : "config"}=${name}`,
      );
    this.ownConfig = [...submission].find(([path, bytes]) => isSafeName(path) && isOwnConfig(bytes))?.[0];
  }
}

/** Writes a plan's files in the form that a program needs. */
export function filesFor(
  settings: RegionSettings,
  plan: Plan,
  form: InputForm,
  hints: FileHints,
): Map<string, Uint8Array> {
  const { files } = inputOf(settings, plan);
  const has = (quirk: string): boolean => form.includes(quirk);
  let config = decodeText(files.get(plan.config) as Uint8Array);
  let layout = decodeText(files.get(plan.layout) as Uint8Array);
  const own = hints.submission.get(namesOf(form, "like=")[0] ?? "");
  if (own) config = configLike(decodeText(own).replaceAll("\r", ""), plan);
  if (has("bare")) config = config.replace(/^.*:/gm, "");
  if (has("spaced")) config = config.replaceAll(":", ": ");
  if (has("crlf-config") && !has("crlf")) config = config.replaceAll("\n", "\r\n");
  if (has("trailing-comma")) layout = layout.replaceAll("\n", ",\n");
  if (has("no-final-newline")) layout = layout.slice(0, -1);
  if (has("lower-case")) {
    const zones = lettersOf(settings).slice(1, 1 + ZONES.length);
    layout = layout.replace(/[^,\n]/g, (letter) => (zones.includes(letter) ? letter.toLowerCase() : letter));
  }
  const under = (names: string[], text: string): [string, Uint8Array][] =>
    names.map((name) => [name, encodeText(has("crlf") ? text.replaceAll("\n", "\r\n") : text)]);
  const configNames = [
    plan.config,
    ...namesOf(form, "config="),
    ...(has("adds-extension") ? [`${plan.config}.txt`] : []),
  ];
  return new Map([
    ...under(configNames, config),
    ...under([plan.layout, ...namesOf(form, "layout=")], layout),
  ]);
}
