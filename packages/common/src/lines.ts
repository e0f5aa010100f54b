export interface TextLine {
  /** Counted from 1, as an editor or a spreadsheet does. */
  number: number;
  text: string;
}

/** The lines that are not empty, whatever ends them. Lazy, so that a reader can stop at its limit. */
export function* filledLines(text: string): Generator<TextLine> {
  const lineEnd = /[\r\n\u0085\u2028\u2029]/g;
  // DOS tools end a file with Ctrl-Z.
  const end = text.endsWith("\x1a") ? text.length - 1 : text.length;
  let number = 1;
  for (let at = 0; at < end; number++) {
    if (text[at] !== "\n" && text[at] !== "\r") {
      lineEnd.lastIndex = at;
      const stop = lineEnd.exec(text)?.index ?? end;
      if (stop > at) yield { number, text: text.slice(at, stop) };
      at = stop;
    }
    // A file converted to CRLF twice ends its lines with CR CR LF.
    at += text[at] !== "\r" ? 1 : text[at + 1] === "\n" ? 2 : text.startsWith("\r\n", at + 1) ? 3 : 1;
  }
}
