// Detects Java that needs a newer JDK, which an older javac reports as ordinary errors.
import type { Folder } from "@simplecity/engine/dialogues";
import { codeOf } from "../../submissions/file-types.ts";
import type { BuildFolder } from "../folder.ts";
import { type CompilerError, compilerErrorsIn, type MissingFeature } from "./feature.ts";

const SHORT_MAIN = { since: 25, feature: "a main method that is not public and static, or is in no class" };

/** Newer syntax, each with the release that made it final. */
const SYNTAX: readonly [since: number, feature: string, code: RegExp][] = [
  [10, "var", /\bvar \w+ ?[=:]/],
  [
    14,
    "a switch expression",
    /\b(case\b.*|default ?)->|(=|return|\() ?switch ?\(|\byield [^=]|\bcase [\w."]+, /,
  ],
  [15, "a text block", /"""/],
  [16, "a record", /\brecord \w+ ?[(<]/],
  [16, "a pattern in instanceof", /\binstanceof (final )?[\w.]+(<.*>)?(\[\])* \w/],
  [17, "a sealed class", /\bsealed (\w+ )*(class|interface)\b/],
  [21, "a record pattern", /\b(case|instanceof) [\w.]+(<.*>)? ?\(/],
  [21, "a pattern in a switch", /\bcase (null\b|(final )?[\w.]+(<.*>)?(\[\])* \w+ ?(->|:|when\b))/],
  [22, "an unnamed variable", /(?<![\w$])_(?![\w$])/],
  [25, "a module import", /\bimport module \w/],
];

/** Error messages that identify a newer feature. */
const MESSAGES: readonly [since: number, feature: string, message: RegExp][] = [
  [16, "a local enum or interface", /enum types must not be local|interface not allowed here/],
  [16, "a static member of an inner class", /static declarations? (not allowed )?in inner class/i],
  [21, "a qualified constant as a case", /enum switch case label must be the unqualified name/],
  [25, "a statement before super() or this()", /call to (super|this) must be first statement/],
];
const SWITCHED_OFF = /error: (.{1,80}?) (?:is|are) (?:a preview (?:feature|API)|not supported in -source)/;
const LATER_RELEASE = /(?:invalid (?:source|target) release:?|release version) (\d+)/;

/** What the library gained that a console program might use, by release. */
const LIBRARY: Readonly<Record<number, string>> = {
  9: "of ofEntries entry takeWhile dropWhile ifPresentOrElse readAllBytes requireNonNullElse",
  10: "copyOf toUnmodifiableList toUnmodifiableSet toUnmodifiableMap",
  11: "isBlank strip stripLeading stripTrailing lines repeat readString writeString",
  12: "indent transform teeing mismatch getCompactNumberInstance",
  15: "formatted stripIndent translateEscapes absExact",
  16: "toList mapMulti mapMultiToInt mapMultiToLong mapMultiToDouble",
  17: "HexFormat RandomGenerator RandomGeneratorFactory InstantSource",
  18: "ceilDiv ceilMod divideExact floorDivExact ceilDivExact isPositive",
  19: "newHashMap newHashSet newLinkedHashMap newLinkedHashSet TAU threadId Locale.of parallelMultiply resultNow toIdentityString",
  20: "hasMatch namedGroups",
  21:
    "getFirst getLast addFirst addLast removeFirst removeLast reversed firstEntry lastEntry pollFirstEntry " +
    "pollLastEntry putFirst putLast sequencedKeySet sequencedValues sequencedEntrySet SequencedCollection " +
    "SequencedSet SequencedMap clamp repeat splitWithDelimiters isEmoji ofVirtual ofPlatform startVirtualThread " +
    "newVirtualThreadPerTaskExecutor MatchException newThreadPerTaskExecutor isVirtual unmodifiableSequencedCollection " +
    "unmodifiableSequencedMap unmodifiableSequencedSet",
  22: "ListFormat isTerminal",
  24: "gather Gatherer Gatherers",
  25: "IO ScopedValue powExact readAllAsString readAllLines",
};
/** Old methods that gained other parameters. */
const OVERLOADS: Readonly<Record<number, string>> = {
  17: "nextInt nextLong nextDouble nextFloat nextGaussian",
  19: "sleep",
  21: "indexOf",
};

function sourcesOf(files: Folder): string {
  return [...files].flatMap(([path, bytes]) => (path.endsWith(".java") ? codeOf(bytes) : [])).join("\n");
}

function hasOnlyShortMain(files: Folder): boolean {
  const mains = [
    ...sourcesOf(files).matchAll(/\bvoid\s+main\s*\(\s*(\)|(?:final\s+)?(?:java\.lang\.)?String\b)/g),
  ];
  const isClassic = ({ index, input, 1: parameter }: RegExpExecArray): boolean => {
    const modifiers = /[\w\s@]*$/.exec(input.slice(Math.max(0, index - 100), index))?.[0] ?? "";
    return parameter !== ")" && /\bstatic\b/.test(modifiers) && /\bpublic\b/.test(modifiers);
  };
  return mains.length > 0 && !mains.some(isClassic);
}

/** A brace too many also leaves main outside its class, and is a mistake in any release. */
function hasMainInNoClass(source: string): boolean {
  const code = source.replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g, "");
  const depthOf = (text: string): number => text.split("{").length - text.split("}").length;
  const main = code.search(/\bvoid\s+main\s*\(/);
  return main >= 0 && depthOf(code.slice(0, main)) === 0 && depthOf(code) === 0;
}

function libraryUse({ message }: CompilerError, sources: string): { since: number; feature: string }[] {
  const missing =
    /symbol: +\w+ (\w+)/.exec(message)?.[1] ?? /package java\.util\.(random)/.exec(message)?.[1];
  const overloaded = /no suitable method found for (\w+)|method (\w+) in class/
    .exec(message)
    ?.slice(1)
    .join("");
  const name = missing === "random" ? "RandomGenerator" : (missing ?? overloaded ?? "");
  const owner = /(?:location: (?:variable \w+ of type|class|interface)|in class) (\w+)/.exec(message)?.[1];
  const declares = (type = ""): boolean =>
    new RegExp(`\\b(class|interface|enum|record)\\s+${type}\\b`).test(sources);
  // A missing method of the student's own class is their mistake, and so is a class that they declare themselves.
  if (/^[a-z]/.test(name) ? declares(owner) && owner !== undefined : declares(name)) return [];
  return Object.entries(missing ? LIBRARY : OVERLOADS)
    .filter(([, names]) => names.split(" ").some((each) => each === name || each === `${owner}.${name}`))
    .map(([since]) => ({ since: Number(since), feature: `${name}, from the standard library` }));
}

/** `log` is the output of a build that failed, or empty if the program built but could not start. */
export async function newerJava(folder: BuildFolder, log: string): Promise<MissingFeature | undefined> {
  const sources = sourcesOf(folder.files);
  if (sources === "") return undefined;
  const release = Number(/javac (?:1\.)?(\d+)/.exec((await folder.run("javac -version", false)).log)?.[1]);
  const errors = compilerErrorsIn(log, folder.files);
  const isClassless = ({ path }: CompilerError): boolean =>
    hasMainInNoClass(codeOf(folder.files.get(path) as Uint8Array));
  const asked = LATER_RELEASE.exec(log)?.[1];
  const uses = [
    ...((errors[0] ? isClassless(errors[0]) : hasOnlyShortMain(folder.files)) ? [SHORT_MAIN] : []),
    ...(asked && errors.length === 0
      ? [{ since: Number(asked), feature: `release ${asked} in its build` }]
      : []),
    ...errors.flatMap((error) => [
      ...SYNTAX.filter(([, , code]) => code.test(error.code.replace(/\s+/g, " "))).map(
        ([since, feature]) => ({ since, feature }),
      ),
      ...MESSAGES.filter(([, , text]) => text.test(error.message)).map(([since, feature]) => ({
        since,
        feature,
      })),
      ...libraryUse(error, sources),
    ]),
  ];
  const [newest] = uses.filter(({ since }) => since > release).sort((a, b) => b.since - a.since);
  const installed = `JDK ${release}`;
  if (newest) return { feature: newest.feature, needed: `JDK ${newest.since} or later`, installed };
  const preview = errors.map(({ message }) => SWITCHED_OFF.exec(message)?.[1]).find(Boolean);
  return preview ? { feature: preview, needed: "a JDK that has that switched on", installed } : undefined;
}
