// The class's page as a document: the one that `review` serves, and report.html, which needs no server or network.
import { createHash } from "node:crypto";
import { MEGABYTE } from "@simplecity/common/numbers";
import { Marker } from "../marks/class-marks.ts";
import { isFinal } from "../marks/marks.ts";
import page from "../page/main.tsx?page";
import type { ClassView, Work } from "../review/contract.ts";
import { DATA_ID, type ReportData, workId } from "../review/report-file.ts";
import { hashSource } from "./feedback-layout.ts";
import { escaped } from "./markup.ts";
import { type PackedWork, packWork } from "./packed-work.ts";

const CLASS_BYTES = 24 * MEGABYTE;
const SUBMISSION_BYTES = 400_000;
/** A submission that needs a decision gets this many shares of the file. */
const HELD_SHARES = 4;

const POLICY = [
  "default-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "font-src data:",
  "img-src data:",
  `style-src ${hashSource(page.style)}`,
  `script-src ${hashSource(page.script)}`,
].join("; ");

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path d="M16 2 30 10 16 18 2 10z" fill="#a8d17f"/><path d="M2 10l14 8v12L2 22z" fill="#d9694a"/><path d="M30 10l-14 8v12l14-8z" fill="#a84b36"/></svg>',
);

/** The script starts without waiting for `tail`. */
function documentOf(policy: string, data = "", tail = ""): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:image/svg+xml,${ICON}">
<title>SimpleCity</title><style>${page.style}</style></head>
<body><div id="root"></div>
<noscript><p>This page needs JavaScript. The marks are in grades.csv too.</p></noscript>
${data}<script type="module" async>${page.script}</script>
${tail}</body></html>
`;
}

export function reviewPage(): string {
  return documentOf(`${POLICY}; connect-src 'self'`);
}

/** Writes report.html as often as the class changes. It reads and packs each result once. */
export class ReportWriter {
  /** By a submission's `result`. */
  private readonly packed = new Map<string, PackedWork>();

  page(view: ClassView, workOf: (submissionId: string) => Work): string {
    this.pack(view, workOf);
    const data: ReportData = {
      view,
      stamp: createHash("sha256").update(JSON.stringify(view)).digest("hex").slice(0, 32),
      cut: Object.values(view.submissions).filter(({ result }) => this.packed.get(result)?.isCut).length,
    };
    const json = JSON.stringify(data).replaceAll("<", "\\u003c");
    const blobs = [...this.packed].map(
      ([result, { blob }]) => `<script type="text/plain" id="${escaped(workId(result))}">${blob}</script>\n`,
    );
    return documentOf(
      POLICY,
      `<script type="application/json" id="${DATA_ID}">${json}</script>\n`,
      blobs.join(""),
    );
  }

  /** What one submission does not use of its share goes to those after it. */
  private pack(view: ClassView, workOf: (submissionId: string) => Work): void {
    const ids = new Map(Object.entries(view.submissions).map(([id, { result }]) => [result, id]));
    for (const result of this.packed.keys()) if (!ids.has(result)) this.packed.delete(result);
    const unpacked = [...ids].filter(([result]) => !this.packed.has(result));
    if (unpacked.length === 0) return;
    const held = new Set(
      new Marker(view)
        .markAll()
        .flatMap((mark) => (isFinal(mark) ? [] : mark.student.submissions))
        .map((id) => view.submissions[id]?.result),
    );
    const sharesOf = (result: string): number => (held.has(result) ? HELD_SHARES : 1);
    let shares = unpacked.reduce((sum, [result]) => sum + sharesOf(result), 0);
    let bytes = [...this.packed.values()].reduce((left, { blob }) => left - blob.length, CLASS_BYTES);
    for (const [result, id] of unpacked) {
      const packed = packWork(workOf(id), Math.min(SUBMISSION_BYTES, (bytes * sharesOf(result)) / shares));
      this.packed.set(result, packed);
      bytes -= packed.blob.length;
      shares -= sharesOf(result);
    }
  }
}
