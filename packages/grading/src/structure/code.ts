// What a C or C++ file holds, as far as its text tells without a compiler.
import { decodeText } from "@simplecity/common/encoding";

export interface Code {
  path: string;
  /** The names in its #include lines. */
  includes: string[];
  /** The functions that it gives bodies to. A method's name has its class, as in `Region::step`. */
  defined: string[];
  /** Every name in it. */
  names: ReadonlySet<string>;
  /** How many statements its functions have. Those that only read or print are not counted. */
  statements: number;
}

/** Only this much of a file is read. No source file that a student wrote is longer. */
const MAX_BYTES = 1_000_000;
const MAX_HEAD = 2000;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;
const NOT_CODE =
  /^[ \t]*#[ \t]*include[ \t]*"[^"\n]*"|R"([^\s()\\]{0,16})\([\s\S]*?(?:\)\1"|(?![\s\S]))|"(?:\\.|[^"\\\n])*"?|'(?:\\[^\n][^'\n]{0,8}|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/gm;
const INPUT_OR_OUTPUT = /\b(cout|cerr|clog|cin|f?printf|f?puts|putchar|f?scanf|fgets|getline)\b/;
const SCOPE = /\b(namespace|class|struct|union|extern)\b[^()=]*$/;
/**
 * Matches the first name before a bracket, which is the function's. Later ones are a constructor's
 * initializers.
 */
const FUNCTION = /(?<![\w:~])((?:\w+ ?:: ?){0,8}(?:operator ?[^\w (]{1,3}|~?\w+)) ?\(/;

/** Removes comments, and empties string literals. */
function withoutProse(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\\\n", "")
    .replace(NOT_CODE, (found) => (/^[ \t]*#/.test(found) ? found : found.startsWith("/") ? " " : '""'));
}

function withoutIfZero(code: string): string {
  // How many conditionals are open, from the `#if 0` on.
  let depth = 0;
  const kept = code.split("\n").filter((line) => {
    const [, directive = "", rest = ""] = /^\s*#\s*(\w+)(.*)/.exec(line) ?? [];
    const wasSkipping = depth > 0;
    if (directive.startsWith("if") && (wasSkipping || /^(0|false)$/.test(rest.trim()))) depth++;
    else if (wasSkipping && (directive === "endif" || (depth === 1 && directive.startsWith("el")))) depth--;
    return !wasSkipping && depth === 0;
  });
  return kept.join("\n");
}

function functionsIn(code: string): Pick<Code, "defined" | "statements"> {
  const defined: string[] = [];
  /** The open scopes: a class's name, or an empty string for a namespace. */
  const scopes: string[] = [];
  let statements = 0;
  let depthInBody = 0;
  let from = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    const head = code.slice(Math.max(from, index - MAX_HEAD), index).replace(/\s+/g, " ");
    from = index + 1;
    if (depthInBody > 0) {
      if (mark !== ";") depthInBody += mark === "{" ? 1 : -1;
      else if (!INPUT_OR_OUTPUT.test(head)) statements++;
    } else if (mark === "}") scopes.pop();
    else if (mark === "{" && SCOPE.test(head))
      scopes.push(/.*\b(?:class|struct) (\w+)/.exec(head)?.[1] ?? "");
    else if (mark === "{") {
      const name = FUNCTION.exec(head)?.[1]?.replaceAll(" ", "");
      if (name) defined.push([...scopes.filter(Boolean), name].join("::"));
      depthInBody = 1;
    }
  }
  return { defined, statements };
}

export function readCode(path: string, bytes: Uint8Array): Code {
  const text = withoutIfZero(withoutProse(decodeText(bytes.subarray(0, MAX_BYTES))));
  const code = text.replace(/^[ \t]*#.*/gm, "");
  return {
    path,
    includes: [...text.matchAll(INCLUDE)].map(([, name = ""]) => name.replaceAll("\\", "/")),
    names: new Set(code.match(/\w+/g)),
    ...functionsIn(code),
  };
}
