// Builds Markdown. A variant's names and a rubric's paths are escaped here, so that they are never read as
// markup.
import { printable } from "@simplecity/common/escaping";

/** Escapes plain text for use anywhere in a paragraph or a table's cell. */
export function text(plain: string): string {
  return plain
    .replace(/[\\`*_[\]<>&~$#@]|:(?=\/\/)|(?<=www)\.|^[-+=|:]|(?<=^\d+)[.)]/gi, "\\$&")
    .replace(/ (?= )/g, "&#32;");
}

function ticksAround(content: string, least: number): string {
  const longest = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  return "`".repeat(Math.max(least, longest + 1));
}

export function code(content: string): string {
  const shown = printable(content);
  const ticks = ticksAround(shown, 1);
  const pad = /^[` ]|[` ]$/.test(shown) ? " " : "";
  return `${ticks}${pad}${shown}${pad}${ticks}`;
}

export function block(content: string): string {
  const fence = ticksAround(content, 3);
  return `${fence}text\n${content.replace(/\n$/, "")}\n${fence}`;
}

/** Shows each line of output as a string literal, so that every space and line break can be seen. */
export function literals(output: string): string {
  return block(
    output
      .split(/(?<=\n)/)
      .map((line) => JSON.stringify(line))
      .join("\n"),
  );
}

export function percent(share: number): string {
  return `${Number((100 * share).toPrecision(6))}%`;
}

/** The cells are Markdown. */
export function table(heads: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [heads, heads.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

export function bullets(items: readonly (string | false | undefined)[]): string {
  return items.flatMap((item) => (item ? `- ${item}` : [])).join("\n");
}

export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
