// A source file as lines of classed spans. The library gives a tree and never markup, so text stays text.
import bash from "refractor/bash";
import c from "refractor/c";
import { refractor } from "refractor/core";
import cpp from "refractor/cpp";
import java from "refractor/java";
import python from "refractor/python";

export interface Span {
  text: string;
  kind?: string;
}

type Node = ReturnType<typeof refractor.highlight>["children"][number];

for (const language of [bash, c, cpp, java, python]) refractor.register(language);

const LANGUAGES: readonly [RegExp, string][] = [
  [/\.c$/i, "c"],
  [/\.(cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|tpp)$/i, "cpp"],
  [/\.java$/i, "java"],
  [/\.py$/i, "python"],
  [/\.sh$/i, "bash"],
];
const KINDS = ["comment", "string", "char", "keyword", "boolean", "number", "function", "directive"];
/** Longer files and lines are not highlighted, since the library's patterns could freeze the page. */
const LONGEST_FILE = 150_000;
const LONGEST_LINE = 2000;

export function isCode(path: string): boolean {
  return LANGUAGES.some(([ending]) => ending.test(path));
}

function spansOf(node: Node, outer?: string): Span[] {
  if (node.type === "text") return [{ text: node.value, kind: outer }];
  if (node.type !== "element") return [];
  const classes = node.properties.className as string[];
  const kind = KINDS.find((each) => classes.includes(each)) ?? outer;
  return node.children.flatMap((child) => spansOf(child, kind));
}

export function linesOf(text: string): string[] {
  return text.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
}

export function highlighted(path: string, text: string): Span[][] {
  const plain = linesOf(text);
  const language = LANGUAGES.find(([ending]) => ending.test(path))?.[1];
  if (!language || text.length > LONGEST_FILE || plain.some(({ length }) => length > LONGEST_LINE))
    return plain.map((line) => [{ text: line }]);
  const lines: Span[][] = [[]];
  for (const { text: all, kind } of refractor
    .highlight(plain.join("\n"), language)
    .children.flatMap((node) => spansOf(node)))
    all.split("\n").forEach((part, i) => {
      if (i > 0) lines.push([]);
      const last = lines.at(-1)?.at(-1);
      if (last && last.kind === kind) last.text += part;
      else if (part !== "") lines.at(-1)?.push({ text: part, kind });
    });
  return lines;
}
