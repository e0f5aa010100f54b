// Questions and news, in a box over the page.

import type { Size } from "@simplecity/engine";
import type { App } from "../app.ts";
import { type Pane, type Span, span, wrapped } from "../draw/text.ts";
import { boxed, type KeyHint, keyHints } from "../draw/widgets.ts";

export const DIALOG_WIDTH = 68;

/** Any answer closes it first. Escape gives the last. */
export function choose(
  app: App,
  title: string,
  paragraphs: readonly Span[],
  answers: readonly KeyHint[],
): void {
  const keys = answers.map((answer) => ({
    ...answer,
    press(): void {
      app.ask(undefined);
      answer.press?.();
    },
  }));
  const rows = [
    ...paragraphs.flatMap((text) => [...wrapped([text], DIALOG_WIDTH), []]),
    keyHints(keys, DIALOG_WIDTH),
  ];
  app.ask({
    draw: (window: Size): Pane[] => [boxed(title, rows, DIALOG_WIDTH, window)],
    key: (typed) =>
      (typed === "Escape"
        ? keys.at(-1)
        : keys.find(({ key }) => key.toLowerCase() === typed.toLowerCase())
      )?.press(),
  });
}

export function confirm(
  app: App,
  title: string,
  question: string,
  yes: string,
  onYes: () => void,
  onNo?: () => void,
): void {
  choose(
    app,
    title,
    [span(question)],
    [
      { key: "y", name: yes, press: onYes },
      { key: "n", name: "No", press: onNo },
    ],
  );
}

export function notify(app: App, title: string, text: string): void {
  choose(app, title, [span(text)], [{ key: "Enter", name: "OK" }]);
}

/** Shows that something is under way, and lets the player give it up, in which case `done` is not called. */
export function whileWaiting<T>(
  app: App,
  title: string,
  text: string,
  work: (signal: AbortSignal) => Promise<T>,
  done: (result: T) => void,
): void {
  const stop = new AbortController();
  choose(app, title, [span(text)], [{ key: "Escape", name: "Cancel", press: () => stop.abort() }]);
  void work(stop.signal).then((result) => {
    if (stop.signal.aborted) return;
    app.ask(undefined);
    done(result);
  });
}
