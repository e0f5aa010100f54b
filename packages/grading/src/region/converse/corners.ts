// Types an area's corners in whatever order and grouping a program asks for them.
import type { InputForm } from "./input-form.ts";

export const CORNER_FIELDS = ["x1", "y1", "x2", "y2"] as const;
type Field = (typeof CORNER_FIELDS)[number];

const MENTION =
  /(?<![a-z])(?:min|max|start|end)?[ _]?([xy])[ _]?([12])?(?![a-z/])|\b(row|col(?:umn)?|width|length|height)s?[ _]?([12])?\b/gi;
const ONE_CORNER =
  /top.?left|upper.?left|bottom.?right|lower.?right|\b(first|second|start\w*|end\w*|1st|2nd)\b/gi;
const SIDES: Readonly<Record<string, Field>> = { left: "x1", top: "y1", right: "x2", bottom: "y2" };

interface Mention {
  axis: "x" | "y";
  corner?: string;
  /** A width or a height, in place of the second corner. */
  isSize: boolean;
}

function mentionsIn(prompt: string): Mention[] {
  const text = prompt.replace(/\b(min|max)[ _]?[xy] ?= ?\d+|\b\d+ ?x ?\d+\b/gi, "");
  const all = [...text.matchAll(MENTION)];
  // In "x (column)" the second word only explains the first.
  const found = all.some(([, letter]) => letter)
    ? all.filter(([, letter, , word = ""]) => letter || /^[wlh]/i.test(word))
    : all;
  const mentions = found.map(
    ([, letter, number, word = "", wordNumber]): Mention => ({
      axis: letter ? (letter.toLowerCase() as "x" | "y") : /^[rh]/i.test(word) ? "y" : "x",
      corner: number ?? wordNumber,
      isSize: /^[wlh]/i.test(word),
    }),
  );
  const distinct = mentions.filter(
    ({ axis, corner }, i) =>
      !mentions
        .slice(corner ? 0 : Math.max(0, i - 1), i)
        .some((other) => other.axis === axis && other.corner === corner),
  );
  return distinct.slice(0, CORNER_FIELDS.length);
}

export function asksForCorners(prompt: string): boolean {
  return (
    mentionsIn(prompt).length > 0 ||
    /coord|corner|top.?left|bottom.?right|bound|\bpoint\b|\barea\b|rectang/i.test(prompt)
  );
}

export class CornerTypist {
  /** Every field that was typed, in order. */
  readonly typed: Field[] = [];
  /** Whether the program named the axes, so that their order is no guess. */
  isNamed = false;
  isAskedForSize = false;
  /** Whether several numbers were typed on one line. */
  isGrouped = false;
  private round: Field[] = [];
  private rounds = 1;

  /** `outside` is typed in the first round, and the true corners if the program asks again. */
  constructor(
    private readonly corners: readonly number[],
    private readonly form: InputForm,
    private readonly outside?: readonly number[],
  ) {}

  get isMidRound(): boolean {
    return this.round.length > 0 && this.round.length < CORNER_FIELDS.length;
  }

  /** For a program that has gone on to a new question about an area. */
  startAgain(): void {
    this.round = [];
  }

  /** The line to type and its template. Undefined if the corners have been given as often as they will be. */
  answer(prompt: string): { text: string; template: string } | undefined {
    let fields = this.fieldsFor(prompt);
    if (!fields) {
      if (++this.rounds > (this.outside ? 2 : 1)) return undefined;
      this.round = [];
      fields = this.fieldsFor(prompt) ?? [];
    }
    this.isGrouped ||= fields.length > 1;
    const numbers = fields.map(({ field, isSize }) => this.valueOf(field, isSize));
    for (const { field } of fields) {
      this.round.push(field);
      this.typed.push(field);
    }
    return {
      text: this.joined(numbers.map(String)),
      template: this.joined(fields.map(({ field }) => `{${field}}`)),
    };
  }

  /** The number to type for a field. */
  valueOf(field: Field, isSize = false): number {
    const index = CORNER_FIELDS.indexOf(field);
    const corners = this.outside && this.typed.length < CORNER_FIELDS.length ? this.outside : this.corners;
    const value = corners[index] as number;
    return isSize ? value - (corners[index - 2] as number) + 1 : value + Number(this.form.includes("from-1"));
  }

  private joined(words: readonly string[]): string {
    if (words.length === 1 || this.form.includes("x,y,x,y")) return words.join(",");
    const pairs = [words.slice(0, 2), words.slice(2)].filter((pair) => pair.length > 0);
    if (this.form.includes("(x,y)")) return pairs.map((pair) => `(${pair.join(",")})`).join(" ");
    return pairs.map((pair) => pair.join(this.form.includes("x,y") ? "," : " ")).join(" ");
  }

  /** Undefined if the prompt asks for what this round has had already. */
  private fieldsFor(prompt: string): { field: Field; isSize: boolean }[] | undefined {
    const taken = new Set(this.round);
    const mentions = mentionsIn(prompt);
    const fields = mentions.flatMap(({ axis, corner, isSize }) => {
      const options = (isSize ? ["2"] : corner ? [corner] : ["1", "2"]).map(
        (each) => `${axis}${each}` as Field,
      );
      const field = options.find((each) => !taken.has(each));
      if (field) taken.add(field);
      return field ? [{ field, isSize }] : [];
    });
    if (mentions.length > 0) {
      this.isNamed = true;
      this.isAskedForSize ||= mentions.some(({ isSize }) => isSize);
      return fields.length > 0 ? fields : undefined;
    }
    const sides = [...prompt.toLowerCase().matchAll(/\b(left|top|right|bottom)\b/g)].map(
      ([side]) => SIDES[side] as Field,
    );
    const order: readonly Field[] = this.form.includes("xxyy")
      ? ["x1", "x2", "y1", "y2"]
      : this.form.includes("yxyx")
        ? ["y1", "x1", "y2", "x2"]
        : CORNER_FIELDS;
    const left = (sides.length === 1 ? sides : order).filter((field) => !taken.has(field));
    const count =
      prompt.trim() === "" ? 1 : prompt.match(ONE_CORNER)?.length === 1 || this.isMidRound ? 2 : 4;
    return left.length > 0 ? left.slice(0, count).map((field) => ({ field, isSize: false })) : undefined;
  }
}
