// The handout as one page to read or print, made from its Markdown.
import type { Handout } from "@simplecity/grading/make-handout";
import MarkdownIt from "markdown-it";
import { Html, markup } from "../reports/markup.ts";

const STYLE = `
:root { --ink: #26241f; --accent: #24654a; --line: #d9d2c1; --tint: #f7f4ec; }
* { box-sizing: border-box; print-color-adjust: exact; }
body {
  max-width: 50rem; margin: 0 auto; padding: 3rem 1.25rem; background: #fff; color: var(--ink);
  font: 17px/1.55 Charter, "Bitstream Charter", Cambria, Georgia, "Liberation Serif", serif; overflow-wrap: break-word;
}
h1, h2, h3, table { font-family: system-ui, "Segoe UI", "Liberation Sans", sans-serif; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h1 { margin: 0 0 .6em; padding-bottom: .35em; border-bottom: 4px solid var(--accent); font-size: 2em; letter-spacing: -.02em; }
h1 + p { font-size: 1.1em; }
h2 { margin: 1.7em 0 .55em; padding-bottom: .25em; border-bottom: 1px solid var(--line); color: var(--accent); font-size: 1.3em; }
h3 { margin: 1.4em 0 .4em; font-size: 1em; }
p, ul, ol { margin: .6em 0; }
ul, ol { padding-left: 1.5em; }
li { margin: .25em 0; }
li::marker { color: var(--accent); }
ol ol { margin: .2em 0; list-style: lower-alpha; }
p:has(+ pre, + table, + ul, + ol) { break-after: avoid; }
blockquote { margin: 1em 0; padding: .2em 1em; border-left: 4px solid #d9a62e; background: #fdf6e1; }
code { font: .84em ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-variant-ligatures: none; }
:not(pre) > code { padding: .08em .3em; border-radius: 3px; background: var(--tint); white-space: pre-wrap; }
pre { margin: .7em 0; padding: .6em .9em; border-left: 3px solid var(--line); background: var(--tint); line-height: 1.25; overflow-x: auto; }
pre code { font-size: .78em; }
table { width: 100%; margin: .9em 0; border-collapse: collapse; font-size: .84em; line-height: 1.35; font-variant-numeric: tabular-nums; }
th, td { padding: .35em .7em; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { border-bottom: 2px solid var(--accent); color: var(--accent); }
td:first-child > code { white-space: pre; }
td > code { font-size: .92em; }
tr:has(> td:first-child > strong) { background: var(--tint); break-after: avoid; }
tr, li, .short, pre:has(.short) { break-inside: avoid; }
@media screen and (max-width: 40rem) { table { display: block; overflow-x: auto; } }
@page { margin: 17mm 18mm; @bottom-center { content: counter(page); color: #6b665c; font: 9pt system-ui, sans-serif; } }
@media print {
  body { max-width: none; padding: 0; font-size: 10.5pt; line-height: 1.38; }
  pre { white-space: pre-wrap; }
  pre code { font-size: .73em; }
}
`;

/** A listing or a table of up to this many lines is kept on one sheet. A longer one would leave a large gap before it. */
const MOST_KEPT_TOGETHER = 24;

export function handoutPage({ title, markdown }: Pick<Handout, "title" | "markdown">): string {
  const parser = new MarkdownIt({ html: false });
  const tokens = parser.parse(markdown, {});
  for (const token of tokens) {
    const [first = 0, last = 0] = token.map ?? [];
    if (["fence", "table_open"].includes(token.type) && last - first <= MOST_KEPT_TOGETHER)
      token.attrJoin("class", "short");
  }
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title><style>${new Html(STYLE)}</style></head>
<body>
${new Html(parser.renderer.render(tokens, parser.options, {}))}</body></html>
`.text;
}
