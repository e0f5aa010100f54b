// The document around a student's feedback, and its look.
import { createHash } from "node:crypto";
import { Html, markup } from "./markup.ts";

const STYLE = `
:root{color-scheme:light dark;--page:#f7f3ea;--card:#fffdf8;--ink:#2c2a26;--quiet:#6b665c;--line:#e0d8c6;
--accent:#2b7252;--right:#d8ecdc;--part:#f8d988;--wrong:#bf3f2e;--missing:#f2c3b8;--unjudged:#e9e5db;--staff:#cddff7}
@media(prefers-color-scheme:dark){:root{--page:#1b1d23;--card:#24272f;--ink:#ece8df;--quiet:#a5a195;--line:#3d424e;
--accent:#74c7a0;--right:#274535;--part:#6d5718;--missing:#5f3029;--unjudged:#33373f;--staff:#2a4468}}
*{box-sizing:border-box}[hidden]{display:none!important}
body{margin:0 auto;padding:20px;max-width:860px;font:15px/1.45 system-ui,sans-serif;background:var(--page);color:var(--ink)}
h1{margin:0;font-size:26px}h2{margin:0 0 8px;font-size:18px}h3{margin:0;font-size:15px}p{margin:5px 0}
h1,h2,h3,p,li,summary{overflow-wrap:anywhere}.quiet{color:var(--quiet);font-weight:400}.lines{white-space:pre-wrap}
code{font:13px ui-monospace,monospace}.command code{padding:2px 6px;border-radius:4px;background:var(--page);user-select:all}
.parts{display:flex;flex-wrap:wrap;gap:2px 12px;font-size:13px}.parts .tag{margin-bottom:2px;color:var(--ink)}
.texts{display:flex;flex-wrap:wrap;gap:0 12px;margin-top:4px;font-size:13px}.texts div{min-width:0}.texts pre{max-height:16em}
section{background:var(--card);border:1px solid var(--line);border-radius:10px;padding:14px 16px;margin-top:14px;min-width:0}
article{border-top:1px solid var(--line);padding:10px 0}article:last-child{padding-bottom:0}
pre{margin:4px 0 8px;padding:8px 10px;background:var(--page);border-radius:6px;font:13px/1.35 ui-monospace,monospace;overflow:auto;max-height:32em}
pre.lines{overflow-wrap:anywhere;max-height:none}summary{cursor:pointer;color:var(--accent)}
.right{background:var(--right)}.part{background:var(--part)}.wrong{background:var(--wrong);color:#fff}
.missing{background:var(--missing)}.unjudged{background:var(--unjudged)}.staff{background:var(--staff)}
.tag{display:inline-block;padding:0 7px;border-radius:4px;font-size:13px;font-weight:500}
.components{display:flex;flex-wrap:wrap;gap:8px 14px;margin:8px 0}.components div{flex:1 1 0;min-width:max-content}
.components b{display:block}progress{display:block;width:100%;height:7px;appearance:none;border:0;border-radius:4px;overflow:hidden;background:var(--line)}
::-webkit-progress-bar{background:var(--line)}::-webkit-progress-value{background:var(--accent)}::-moz-progress-bar{background:var(--accent)}
.maps{display:flex;align-items:start;gap:16px;padding-bottom:2px;margin:8px 0;overflow-x:auto}
.maps table{border-collapse:collapse;font:13px ui-monospace,monospace;text-align:center}
.maps caption{font:600 13px system-ui,sans-serif;text-align:left;white-space:nowrap}
.maps th{font-size:11px;font-weight:400;color:var(--quiet);padding:0 2px}
.maps td{border:1px solid var(--line);min-width:20px;height:21px;padding:0 1px;white-space:nowrap}
.maps mark{display:block;margin:0 -1px;line-height:20px;min-height:20px;background:var(--part);color:inherit;font-weight:700;outline:2px solid var(--wrong);outline-offset:-1px}
`;

/** What a Content-Security-Policy calls an inline script or style. */
export function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** A whole document. Its policy lets it load and run nothing. */
export function pageOf({ title, body }: { title: string; body: Html }): string {
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashSource(STYLE)}`;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Html(policy)}">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title><style>${new Html(STYLE)}</style></head>
<body>${body}</body></html>
`.text;
}
