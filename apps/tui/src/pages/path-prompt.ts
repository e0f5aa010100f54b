import { basename, dirname } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { fs } from "@simplecity/common/node/fs";
import type { Size } from "@simplecity/engine";
import type { App, Page } from "../app.ts";
import { type Pane, type Row, span, wrapped } from "../draw/text.ts";
import { DIM, inked } from "../draw/theme.ts";
import { boxed, keyHints } from "../draw/widgets.ts";
import { DIALOG_WIDTH } from "./dialogs.ts";
import { Field } from "./field.ts";

const LONGEST_PATH = 1024;

/** The names in a path's folder that it could go on to be. */
function completions(path: string): string[] {
  const [folder, start] =
    path === "" || path.endsWith("/") ? [path || ".", ""] : [dirname(path), basename(path)];
  try {
    const entries = fs.readdirSync(expandHome(folder), { withFileTypes: true });
    const matching = entries.filter(
      ({ name }) => name.startsWith(start) && (start !== "" || !name.startsWith(".")),
    );
    return matching.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).sort();
  } catch {
    return [];
  }
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|\/)/, () => process.env.HOME ?? "~");
}

/** Asks for a file's name. `submit` gives a complaint to keep the question open. */
export class PathPrompt implements Page {
  private complaint: string | undefined;
  private matches: string[] = [];
  private readonly field: Field;

  constructor(
    private readonly app: App,
    private readonly title: string,
    suggestion: string,
    private readonly submit: (path: string, prompt: PathPrompt) => string | undefined,
  ) {
    this.field = new Field(suggestion, LONGEST_PATH);
  }

  draw(window: Size): Pane[] {
    const note: Row = this.complaint
      ? [span(this.complaint, inked("bad"))]
      : [span(printable(this.matches.slice(0, 30).join("  ") || `In ${process.cwd()}`), DIM)];
    const keys = [
      { key: "Enter", name: "OK", press: () => this.key("Enter") },
      { key: "Tab", name: "Complete", press: () => this.key("Tab") },
      { key: "Escape", name: "Cancel", press: () => this.key("Escape") },
    ];
    return [
      boxed(
        this.title,
        [
          this.field.row(DIALOG_WIDTH),
          [],
          ...wrapped(note, DIALOG_WIDTH).slice(0, 6),
          [],
          keyHints(keys, DIALOG_WIDTH),
        ],
        DIALOG_WIDTH,
        window,
      ),
    ];
  }

  key(key: string): void {
    this.complaint = undefined;
    this.matches = [];
    if (key === "Escape") this.app.ask(undefined);
    else if (key === "Enter") this.finish();
    else if (key === "Tab") this.complete();
    this.field.key(key);
  }

  /** Opens the question again, with why. */
  complain(complaint: string | undefined): void {
    this.complaint = complaint;
    this.app.ask(this);
  }

  private finish(): void {
    // A file dropped on a terminal arrives in quotes.
    const path = this.field.text.trim().replace(/^(["'])(.*)\1$/, "$2");
    this.app.ask(undefined);
    const complaint = path === "" ? "Type a file's name." : this.submit(expandHome(path), this);
    if (complaint) this.complain(complaint);
  }

  private complete(): void {
    const matches = completions(this.field.text);
    const first = matches[0];
    const last = matches.at(-1);
    if (first === undefined || last === undefined) return;
    let shared = 0;
    while (shared < first.length && first[shared] === last[shared]) shared++;
    this.field.text = this.field.text.slice(0, this.field.text.lastIndexOf("/") + 1) + first.slice(0, shared);
    this.matches = matches.length > 1 ? matches : [];
  }
}
