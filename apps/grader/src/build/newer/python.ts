// Detects Python that needs a newer interpreter, from the tracebacks of its runs.
import type { BuildFolder } from "../folder.ts";
import type { MissingFeature } from "./feature.ts";

/** Each with the minor release that brought it, and the line of a SyntaxError that uses it. */
const SYNTAX: readonly [since: number, feature: string, line: RegExp][] = [
  [8, "the := operator", /\w ?:= ?\S/],
  [8, "positional-only parameters", /^def .*, ?\/ ?[,)]/],
  [8, "= in an f-string", /^\(.*=\)$/],
  [10, "a match statement", /^match [^=].*: ?(#.*)?$/],
  [10, "a with statement in parentheses", /^(with \()?.*\) as \w+,$/],
  [11, "except*", /^except ?\*/],
  [11, "a star in a subscript", /\w\[\*\w+\]/],
  [12, "a type statement", /^type \w+(\[.*\])? ?= ?\S/],
  [12, "type parameters", /^(async )?(def|class) \w+\[/],
  [12, "an f-string's own quotes inside it", /\br?fr?(["']).*\{[^{}]*\1[^{}]*\1[^{}]*\}/i],
  [12, "a line break in an f-string's field", /\br?fr?["'].*\{[^{}"']*$/i],
  [14, "a template string", /[\s(=,]t["']/],
  [14, "except with no parentheses", /^except [\w.]+(, ?[A-Z][\w.]*)+:/],
  [15, "a lazy import", /^lazy (import|from) /],
  [15, "unpacking in a comprehension", /[[({]\*\*?\w+ for /],
];

/** What the library gained that a console program might use, by minor release. */
const LIBRARY: Readonly<Record<number, string>> = {
  7: "dataclasses str.isascii",
  8: "math.prod math.comb math.perm math.dist math.isqrt functools.cached_property statistics.fmean typing.Literal typing.Final typing.Protocol typing.TypedDict",
  9: "graphlib zoneinfo str.removeprefix str.removesuffix functools.cache math.lcm typing.Annotated",
  10: "itertools.pairwise int.bit_count Counter.total typing.TypeAlias typing.TypeGuard typing.ParamSpec dataclasses.KW_ONLY",
  11: "tomllib enum.StrEnum enum.verify datetime.UTC math.cbrt math.exp2 contextlib.chdir operator.call typing.Self typing.Never typing.assert_never typing.LiteralString typing.NotRequired typing.Required typing.Unpack",
  12: "itertools.batched math.sumprod int.is_integer PosixPath.walk typing.override csv.QUOTE_STRINGS random.binomialvariate",
  13: "copy.replace math.fma warnings.deprecated typing.ReadOnly typing.TypeIs typing.NoDefault PosixPath.full_match",
  14: "annotationlib compression functools.Placeholder heapq.heappush_max heapq.heappop_max heapq.heapify_max operator.is_none PosixPath.copy PosixPath.move",
};

const ERRORS: readonly [since: number, feature: string, error: RegExp][] = [
  [9, "a type such as list[int]", /'type' object is not subscriptable/],
  [9, "| between dicts", /for \|=?: 'dict' and 'dict'/],
  [10, "| between types", /for \|: '(type|types.GenericAlias|EnumMeta)' and /],
  [10, "zip's strict", /zip\(\) takes no keyword arguments/],
  [
    10,
    "a dataclass's slots or kw_only",
    /(dataclass|field)\(\) got an unexpected keyword argument '(slots|kw_only)'/,
  ],
  [10, "bisect's key", /'key' is an invalid keyword argument for (bisect|insort)/],
  [13, "batched's strict", /batched\(\) takes at most 2 arguments/],
  [14, "map's strict", /map\(\) takes no keyword arguments/],
  [15, "frozendict", /name 'frozendict' is not defined/],
];

function libraryName(error: string): string | undefined {
  const [, name, from] = /cannot import name '(\w+)' from '(\w+)'/.exec(error) ?? [];
  if (name) return `${from}.${name}`;
  const attribute = /'(\w+)' (?:object )?has no attribute '(\w+)'/.exec(error);
  return attribute?.slice(1).join(".") ?? /No module named '(\w+)/.exec(error)?.[1];
}

function usesIn(traceback: string, sources: string): { since: number; feature: string }[] {
  const lines = traceback.split("\n").map((line) => line.trim());
  const error = lines.at(-1) ?? "";
  const code = lines.slice(0, -1).findLast((line) => !/^[~^ ]*$/.test(line)) ?? "";
  const name = libraryName(error) ?? "";
  const early = /^NameError: name '(\w+)'/.exec(error)?.[1];
  const isEarlyAnnotation =
    early !== undefined &&
    new RegExp(String.raw`^(?:def |\w+ ?:|\)).*?(?<=(?::|->)[^=()]*)\b${early}\b(?![(.])`).test(code) &&
    new RegExp(String.raw`^\s*class ${early}\b`, "m").test(sources);
  return [
    ...[
      ...(error.startsWith("SyntaxError") ? SYNTAX.filter(([, , line]) => line.test(code)) : []),
      ...ERRORS.filter(([, , text]) => text.test(error)),
    ].map(([since, feature]) => ({ since, feature })),
    ...(/f-string expression part cannot include/.test(error)
      ? [{ since: 12, feature: "a backslash or a comment in an f-string's field" }]
      : []),
    ...Object.entries(LIBRARY)
      .filter(([, names]) => names.split(" ").includes(name))
      .map(([since]) => ({ since: Number(since), feature: name })),
    ...(isEarlyAnnotation ? [{ since: 14, feature: "a class in an annotation before it is defined" }] : []),
  ];
}

/** `faults` are the messages of the runs that did not end well. */
export async function newerPython(
  folder: BuildFolder,
  faults: readonly string[],
): Promise<MissingFeature | undefined> {
  const scripts = [...folder.files].filter(([path]) => path.endsWith(".py"));
  if (scripts.length === 0) return undefined;
  const sources = scripts.map(([, bytes]) => Buffer.from(bytes).toString()).join("\n");
  const [newest] = [...new Set(faults)]
    .flatMap((fault) => usesIn(fault, sources))
    .sort((a, b) => b.since - a.since);
  if (!newest) return undefined;
  const minor = Number(/Python 3\.(\d+)/.exec((await folder.run("python3 --version", false)).log)?.[1]);
  return newest.since > minor
    ? { feature: newest.feature, needed: `Python 3.${newest.since} or later`, installed: `Python 3.${minor}` }
    : undefined;
}
