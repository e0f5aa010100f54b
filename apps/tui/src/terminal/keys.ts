// Ink knows no mouse, and hands over a burst of keys as one. This splits a burst and names each key as browsers do.
import type { Point } from "@simplecity/engine";

export interface MouseEvent extends Point {
  action: "down" | "up" | "move" | "right" | "wheelUp" | "wheelDown";
}

export type Input = string | MouseEvent;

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

const TOKEN = new RegExp(`${ESC}\\[([<\\d;?]*)([@-~])|${ESC}O([A-Z])|\\r\\n|[^]`, "gu");
const UNFINISHED = new RegExp(`${ESC}(\\[[<\\d;?]{0,32}|O)?$`);

function mouseEvent(parameters: string, final: string): MouseEvent | undefined {
  const [code = 0, column = 1, row = 1] = parameters.slice(1).split(";").map(Number);
  const at = { x: column - 1, y: row - 1 };
  const button = code & 3;
  if (code & 64) return button > 1 ? undefined : { action: button === 0 ? "wheelUp" : "wheelDown", ...at };
  if (code & 32) return { action: "move", ...at };
  if (button === 0) return { action: final === "M" ? "down" : "up", ...at };
  return button === 2 && final === "M" ? { action: "right", ...at } : undefined;
}

function inputOf([whole, parameters, final, applicationFinal]: RegExpMatchArray): Input | undefined {
  if (applicationFinal) return FINALS[applicationFinal];
  if (parameters !== undefined && final) {
    if (parameters.startsWith("<")) return mouseEvent(parameters, final);
    return final === "~" ? NUMBERED[parameters.split(";")[0] ?? ""] : FINALS[final];
  }
  const code = whole.charCodeAt(0);
  return CONTROLS[whole.charAt(0)] ?? (code < 32 ? `Ctrl-${String.fromCharCode(code + 64)}` : whole);
}

/** `rest` may be the start of a sequence. If nothing follows it soon, decode it with `flush`. */
export function decodeInput(text: string, flush = false): { inputs: Input[]; rest: string } {
  const rest = flush ? "" : (UNFINISHED.exec(text)?.[0] ?? "");
  const tokens = [...text.slice(0, text.length - rest.length).matchAll(TOKEN)];
  return { inputs: tokens.flatMap((token) => inputOf(token) ?? []), rest };
}
