import { basename, dirname } from "node:path";
import { printable, type Size } from "@simplecity/engine";
import { fs } from "@simplecity/engine/node";
import type { App, Page } from "../app.ts";
import { type Pane, type Row, span, widthOf, wrapped } from "../draw/text.ts";
import { CHOSEN, DIM, inked } from "../draw/theme.ts";
import { boxed, keyHints } from "../draw/widgets.ts";

const WIDTH = 62;
const LONGEST_PATH = 1024;

export function confirm(
  app: App,
  title: string,
  question: string,
  yes: string,
  onYes: () => void,
  onNo?: () => void,
): void {
  const answer = (agreed: boolean) => (): void => {
    app.ask(undefined);
    (agreed ? onYes : onNo)?.();
  };
  const keys = [
    { key: "y", name: yes, press: answer(true) },
    { key: "n", name: "No", press: answer(false) },
  ];
  app.ask({
    draw: (window) => [
      boxed(title, [...wrapped([span(question)], WIDTH), [], keyHints(keys, WIDTH)], WIDTH, window),
    ],
    key(key) {
      if (/^([yn]|Escape)$/i.test(key)) answer(key.toLowerCase() === "y")();
    },
  });
}

export function notify(app: App, title: string, text: string): void {
  const close = (): void => app.ask(undefined);
  const keys = keyHints([{ key: "Enter", name: "OK", press: close }], WIDTH);
  app.ask({
    draw: (window) => [boxed(title, [...wrapped([span(text)], WIDTH), [], keys], WIDTH, window)],
    key: close,
  });
}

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
  /** A suggestion is replaced by whatever is typed first. */
  private suggested = true;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private text: string,
    private readonly submit: (path: string, prompt: PathPrompt) => string | undefined,
  ) {}

  draw(window: Size): Pane[] {
    let shown = [...printable(this.text)].slice(-WIDTH);
    while (widthOf(shown.join("")) > WIDTH - 3) shown = shown.slice(1);
    const note: Row = this.complaint
      ? [span(this.complaint, inked("bad"))]
      : [span(printable(this.matches.slice(0, 30).join("  ") || `In ${process.cwd()}`), DIM)];
    const keys = [
      { key: "Enter", name: "OK", press: () => this.key("Enter") },
      { key: "Tab", name: "Complete", press: () => this.key("Tab") },
      { key: "Escape", name: "Cancel", press: () => this.key("Escape") },
    ];
    const field = [span("› "), span(shown.join(""), { underline: this.suggested }), span(" ", CHOSEN)];
    return [
      boxed(
        this.title,
        [field, [], ...wrapped(note, WIDTH).slice(0, 6), [], keyHints(keys, WIDTH)],
        WIDTH,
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
    else if (key === "Backspace") this.text = [...this.text].slice(0, -1).join("");
    else if (key === "Ctrl-U") this.text = "";
    else if ([...key].length === 1 && this.text.length < LONGEST_PATH)
      this.text = (this.suggested ? "" : this.text) + key;
    this.suggested = false;
  }

  /** Opens the question again, with why. */
  complain(complaint: string | undefined): void {
    this.complaint = complaint;
    this.app.ask(this);
  }

  private finish(): void {
    // A file dropped on a terminal arrives in quotes.
    const path = this.text.trim().replace(/^(["'])(.*)\1$/, "$2");
    this.app.ask(undefined);
    const complaint = path === "" ? "Type a file's name." : this.submit(expandHome(path), this);
    if (complaint) this.complain(complaint);
  }

  private complete(): void {
    const matches = completions(this.text);
    const [first, last] = [matches[0], matches.at(-1)];
    if (first === undefined || last === undefined) return;
    let shared = 0;
    while (shared < first.length && first[shared] === last[shared]) shared++;
    this.text = this.text.slice(0, this.text.lastIndexOf("/") + 1) + first.slice(0, shared);
    this.matches = matches.length > 1 ? matches : [];
  }
}
