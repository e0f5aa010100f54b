// Detects C and C++ that needs a newer compiler. The standard's feature macros say what the installed one supports.
import type { BuildFolder } from "../folder.ts";
import { shellWord } from "../shell.ts";
import { compilerErrorsIn, type MissingFeature } from "./feature.ts";

/** The newest standard that the build tries, then an older compiler's name for its newest. */
const NEWEST_CPP = ["gnu++2b", "gnu++2a"];

const header = (name: string): string => String.raw`#\s*include\s*<${name}>`;
const VIEWS =
  "zip enumerate chunk chunk_by slide stride repeat cartesian_product join_with as_const as_rvalue concat";

/** For each feature macro, without its `__cpp_` prefix, a pattern for code that needs the feature. */
const CPP: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    "expected generator mdspan flat_map flat_set stacktrace spanstream inplace_vector ranges span concepts source_location"
      .split(" ")
      .map((name) => [`lib_${name}`, header(name)]),
  ),
  ...Object.fromEntries(
    VIEWS.split(" ").map((name) => [`lib_ranges_${name}`, String.raw`\bviews::${name}\b`]),
  ),
  lib_math_constants: header("numbers"),
  lib_print: String.raw`${header("print")}|\bstd::print(ln)?\b`,
  lib_format: String.raw`${header("format")}|\bstd::v?format\b`,
  lib_ranges_zip: String.raw`\bviews::(zip|adjacent|pairwise)\w*`,
  lib_ranges_to_container: String.raw`\branges::to\b`,
  lib_containers_ranges: String.raw`\b(from_range|(append|insert|assign|prepend|push)_range)\b`,
  lib_ranges_contains: String.raw`\branges::contains\w*`,
  lib_ranges_fold: String.raw`\branges::fold_\w+`,
  lib_ranges_find_last: String.raw`\branges::find_last\w*`,
  lib_ranges_iota: String.raw`\branges::iota\b`,
  lib_ranges_starts_ends_with: String.raw`\branges::(starts|ends)_with\b`,
  lib_string_contains: String.raw`\.contains\b`,
  lib_starts_ends_with: String.raw`\.(starts|ends)_with\b`,
  lib_erase_if: String.raw`\berase_if\b`,
  lib_to_underlying: String.raw`\bto_underlying\b`,
  lib_unreachable: String.raw`\bstd::unreachable\b`,
  lib_move_only_function: String.raw`\bmove_only_function\b`,
  lib_saturation_arithmetic: String.raw`\bstd::(add|sub|mul|div)_sat\b`,
  lib_modules: String.raw`\bimport\s+std\b`,
  modules: String.raw`^\s*(export\s+)?(module|import)\s+[\w<][\w.:>]*\s*;`,
  explicit_this_parameter: String.raw`\(\s*this\s+\w`,
  multidimensional_subscript: String.raw`\boperator\s*\[\]\s*\([^),]*,`,
  static_call_operator: String.raw`\bstatic\b.*\boperator\s*(\(\)|\[\])`,
  if_consteval: String.raw`\bif\s+!?consteval\b`,
  auto_cast: String.raw`[=(,]\s*auto[({]`,
  pack_indexing: String.raw`\w\.\.\.\[`,
  deleted_function: String.raw`=\s*delete\s*\(`,
  impl_three_way_comparison: "<=>",
  using_enum: String.raw`\busing\s+enum\b`,
  pp_embed: String.raw`#\s*embed\b`,
};

/** C23's features: a pattern for code that uses one, and a test program that compiles only if it is supported. */
const C: readonly [code: RegExp, proof: string][] = [
  [/<stdbit\.h>/, "#include <stdbit.h>"],
  [/<stdckdint\.h>/, "#include <stdckdint.h>"],
  [/#\s*embed\b/, "#ifndef __has_embed\n#error\n#endif"],
  [/\bnullptr\b/, "int *p = nullptr;"],
  [/\bconstexpr\b/, "constexpr int n = 1;"],
  [/\bauto\b(?=\s+\w+\s*=)/, "int f(int *p) { auto q = p; return *q; }"],
  [/\btypeof_unqual\b/, "typeof_unqual(1) n;"],
  [/\b_BitInt\b/, "_BitInt(7) n;"],
  [/\benum\b[\w\s]*:/, "enum e : char { a };"],
  [/\bunreachable\(\)/, "#include <stddef.h>\n#ifndef unreachable\n#error\n#endif"],
];

/** `log` is the output of a build that failed. */
export async function newerC(folder: BuildFolder, log: string): Promise<MissingFeature | undefined> {
  const errors = compilerErrorsIn(log, folder.files).filter(({ path }) => !path.endsWith(".java"));
  const isC = ![...folder.files.keys()].some((path) => /\.(cc|cpp|cxx|c\+\+)$/i.test(path));
  const compiler = isC ? "cc" : "c++";
  const missing = async (feature: string): Promise<MissingFeature> => ({
    feature: feature.trim(),
    needed: `a newer ${isC ? "C" : "C++"} compiler`,
    installed: (await folder.run(`${compiler} --version`, false)).log.split("\n")[0] ?? compiler,
  });
  const used = (pattern: RegExp): string | undefined =>
    errors.map(({ code }) => pattern.exec(code)?.[0]).find(Boolean);
  const preprocess = (standard: string): string =>
    `c++ -std=${standard} -dM -E -x c++ -include version /dev/null`;
  let macros: string | undefined;
  for (const [macro, pattern] of isC ? [] : Object.entries(CPP)) {
    const feature = used(new RegExp(pattern));
    if (!feature) continue;
    macros ??= (await folder.run(NEWEST_CPP.map(preprocess).join(" || "), false)).log;
    if (!macros.includes(`#define __cpp_${macro} `)) return missing(feature);
  }
  for (const [pattern, proof] of isC ? C : []) {
    const feature = used(pattern);
    const command = `printf '%s\\n' ${shellWord(proof)} | cc -std=gnu2x -fsyntax-only -x c -`;
    if (feature && !(await folder.run(command, false)).ok) return missing(feature);
  }
  const standard =
    /(?:unrecognized command.line option|invalid value .* in) .(-std=(?:c|gnu)(?:\+\+)?2\w)/.exec(log)?.[1];
  return standard && errors.length === 0 ? missing(standard) : undefined;
}
