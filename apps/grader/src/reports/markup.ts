const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text for XML or HTML. What XML forbids even as an entity is written as an escape. */
export function escaped(text: string): string {
  return text
    .replace(
      /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
      (bad) => `\\u${bad.charCodeAt(0).toString(16).padStart(4, "0")}`,
    )
    .replace(/[&<>"']/g, (special) => ENTITIES[special] ?? special);
}

/** HTML that is safe to put in a page as it is. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function textOf(content: Content): string {
  if (content instanceof Html) return content.text;
  if (content === false || content === undefined) return "";
  return typeof content === "object" ? content.map(textOf).join("") : escaped(String(content));
}

/** A template in which every value is text, unless it is itself `Html`. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, i) => part + textOf(values[i])).join(""));
}
