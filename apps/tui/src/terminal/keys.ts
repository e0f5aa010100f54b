// Our own parser, since Ink knows no mouse and no paste, and hands over a burst of keys as one.
// Keys are named as browsers name them.
import type { Point } from "@simplecity/engine";

interface MouseEvent extends Point {
  action: "down" | "up" | "move" | "right" | "wheelUp" | "wheelDown";
}

interface Paste {
  action: "paste";
  text: string;
}

export type Input = string | MouseEvent | Paste;

const ESC = "\x1b";

const FINALS: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  H: "Home",
  F: "End",
  M: "Enter",
  Z: "ShiftTab",
};
const NUMBERED: Readonly<Record<string, string>> = {
  1: "Home",
  3: "Delete",
  4: "End",
  5: "PageUp",
  6: "PageDown",
  7: "Home",
  8: "End",
};
const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x7f": "Backspace",
  [ESC]: "Escape",
};

export const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}\\[201~`;

const TOKEN = new RegExp(
  [
    `${ESC}\\[200~(?<pasted>[^]*?)(?:${PASTE_END}|$)`,
    `${ESC}\\[M(?<mouseBytes>[^]{3})`,
    `${ESC}\\[(?<parameters>[<\\d;?]*)(?<final>[@-~])`,
    `${ESC}O(?<applicationKey>[A-Z])`,
    "\\r\\n|[\\xc0-\\xff][\\x80-\\xbf]*|[^]",
  ].join("|"),
  "g",
);
const UNFINISHED = new RegExp(`${ESC}(\\[200~(?![^]*${PASTE_END})[^]*|\\[M[^]{0,2}|\\[[<\\d;?]{0,32}|O)?$`);

const utf8 = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

function mouseEvent([code = 0, column = 1, row = 1]: number[], isRelease: boolean): MouseEvent | undefined {
  const at = { x: column - 1, y: row - 1 };
  const button = code & 3;
  // From 128 on are the buttons at a mouse's side.
  if (code >= 128) return undefined;
  if (code & 64) return button > 1 ? undefined : { action: button === 0 ? "wheelUp" : "wheelDown", ...at };
  if (code & 32) return { action: "move", ...at };
  // The older forms report the release of any button as button 3.
  if (button === 3 || (button === 0 && isRelease)) return { action: "up", ...at };
  if (button === 1 || isRelease) return undefined;
  return { action: button === 0 ? "down" : "right", ...at };
}

function sequence(parameters: string, final: string): Input | undefined {
  const [first = 0, ...others] = parameters.replace("<", "").split(";").map(Number);
  if (parameters.startsWith("<")) return mouseEvent([first, ...others], final === "m");
  // As rxvt reports the mouse.
  if (final === "M" && others.length === 2) return mouseEvent([first - 32, ...others], false);
  return final === "~" ? NUMBERED[first] : FINALS[final];
}

function inputOf({ 0: whole, groups = {} }: RegExpMatchArray): Input | undefined {
  const { pasted, mouseBytes, parameters = "", final, applicationKey } = groups;
  if (pasted !== undefined) return { action: "paste", text: utf8(pasted) };
  if (mouseBytes)
    return mouseEvent(
      [...mouseBytes].map((byte) => byte.charCodeAt(0) - 32),
      false,
    );
  if (final) return sequence(parameters, final);
  if (applicationKey) return FINALS[applicationKey];
  const code = whole.charCodeAt(0);
  return CONTROLS[whole.charAt(0)] ?? (code < 32 ? `Ctrl-${String.fromCharCode(code + 64)}` : utf8(whole));
}

/**
 * `bytes` has one character a byte, since the oldest form of mouse report is not text.
 * `rest` may be the start of a sequence. If nothing follows it soon, decode it with `flush`.
 */
export function decodeInput(bytes: string, flush = false): { inputs: Input[]; rest: string } {
  const rest = flush ? "" : (UNFINISHED.exec(bytes)?.[0] ?? "");
  const tokens = [...bytes.slice(0, bytes.length - rest.length).matchAll(TOKEN)];
  return { inputs: tokens.flatMap((token) => inputOf(token) ?? []), rest };
}
