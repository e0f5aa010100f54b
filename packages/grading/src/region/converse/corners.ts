// Types an area's corners in whatever order and grouping a program asks for them, and again if it refuses them.
// A round is the series of lines that give one area.
import type { Probe } from "../probes/probe.ts";
import { cornerNamed, mentionsIn, sideNamed } from "./corner-words.ts";
import type { InputForm } from "./input-form.ts";
import { type Prompt, withoutValues } from "./prompt.ts";
import type { CornerLine, ReplyScript } from "./script.ts";
import { CORNER_FIELDS, type CornerField, cornersIn } from "./template.ts";

function orderOf(form: InputForm): readonly CornerField[] {
  if (form.includes("xxyy")) return ["x1", "x2", "y1", "y2"];
  return form.includes("yxyx") ? ["y1", "x1", "y2", "x2"] : CORNER_FIELDS;
}

function joined(words: readonly string[], form: InputForm): string {
  if (words.length === 1 || form.includes("x,y,x,y")) return words.join(",");
  const pairs = [words.slice(0, 2), words.slice(2)].filter((pair) => pair.length > 0);
  if (form.includes("(x,y)")) return pairs.map((pair) => `(${pair.join(",")})`).join(" ");
  return pairs.map((pair) => pair.join(form.includes("x,y") ? "," : " ")).join(" ");
}

function isSame(one: string, other: string): boolean {
  return withoutValues(one) === withoutValues(other);
}

export class CornerResponder {
  /** The lines of the first area that was given. */
  firstRound?: CornerLine[];
  /** How many lines the program had read when it refused the corners that lie outside the region. */
  refusedAfter?: number;
  /** The lines of the area that is being given. */
  private lines: CornerLine[] = [];
  private outside?: readonly number[];

  constructor(
    private readonly probe: Probe,
    private readonly form: InputForm,
    private readonly script: ReplyScript,
  ) {
    this.outside = probe.outside;
  }

  /** The corners to type: the invalid ones until the program has asked again, and then the valid ones. */
  get corners(): readonly number[] {
    return this.outside ?? this.probe.plan.corners;
  }

  get isMidRound(): boolean {
    const { round } = this.script;
    const isShort = round ? this.lines.length < round.length : this.given().size < CORNER_FIELDS.length;
    return this.lines.length > 0 && isShort;
  }

  /** Whether a number outside the region has been typed, and valid corners have not yet replaced it. */
  get needsValidCorners(): boolean {
    const { grid } = this.probe.plan;
    return [...this.given()].some((field) => {
      const value = this.outside?.[CORNER_FIELDS.indexOf(field)] ?? 0;
      return value < 0 || value >= (field.startsWith("x") ? (grid[0]?.length ?? 0) : grid.length);
    });
  }

  /** Call this when the program has moved on to something else. It may ask for another area later. */
  endRound(): void {
    if (this.lines.length > 0) this.outside = undefined;
    this.lines = [];
  }

  /**
   * Returns the template of the line to type, or undefined if the program asks for a number that it already
   * has.
   */
  next(prompt: Prompt): string | undefined {
    const { round } = this.script;
    if (round) return this.replay(round, prompt);
    const template = this.compose(prompt);
    if (template !== undefined || !this.needsValidCorners) return template;
    this.endRound();
    return this.compose(prompt);
  }

  record(line: CornerLine): void {
    this.lines.push(line);
    this.firstRound ??= this.lines;
  }

  private given(): Set<CornerField> {
    return new Set(this.lines.flatMap(({ template }) => cornersIn(template)));
  }

  private replay(round: readonly CornerLine[], prompt: Prompt): string | undefined {
    const at = this.lines.length;
    const due = round[at];
    if (at === 0 || (due && isSame(due.prompt.ending, prompt.ending))) return due?.template;
    const repeated = round
      .slice(0, at)
      .flatMap((line, i) => (isSame(line.prompt.line, prompt.line) ? i : []));
    const isDue = due && isSame(due.prompt.line, prompt.line);
    if (isDue && (repeated.length === 0 || !this.needsValidCorners)) return due.template;
    if (!this.needsValidCorners) return undefined;
    // The program has refused a number. Go back to the first line that it checks together with that one, unless
    // its prompt is clearly that of another line.
    const together = this.script.checksAfter ?? at;
    const start = at - 1 - ((at - 1) % together);
    const again = prompt.line === "" || repeated.includes(start) ? start : (repeated.at(-1) ?? start);
    this.refusedAfter = at;
    this.outside = undefined;
    this.lines = this.lines.slice(0, again);
    return round[again]?.template;
  }

  private compose(prompt: Prompt): string | undefined {
    const { perLine, pattern, ignoresNames } = this.script.cornerFormat;
    const named = ignoresNames ? undefined : this.namedIn(prompt);
    if (named?.length === 0) return undefined;
    const taken = new Set([...this.given(), ...cornersIn(named?.join() ?? "")]);
    const others = orderOf(this.form).flatMap((field) => (taken.has(field) ? [] : `{${field}}`));
    const isPaired = this.form.includes("x,y") || this.form.includes("(x,y)");
    // One number to a line suits every program that reads word by word, however many it asks for.
    const usual = this.form.includes("x,y,x,y") ? 4 : isPaired ? 2 : 1;
    const words = [...(named ?? []), ...others].slice(0, perLine ?? Math.max(named?.length ?? 0, usual));
    if (words.length === 0) return undefined;
    return pattern?.replace(/#/g, () => words.shift() ?? "") ?? joined(words, this.form);
  }

  /**
   * Returns the fields that a prompt names and that have not been typed yet, or undefined if it names none at
   * all.
   */
  private namedIn(prompt: Prompt): string[] | undefined {
    const taken = this.given();
    const mentions = mentionsIn(prompt);
    const side = sideNamed(prompt);
    if (mentions.length === 0) return side && (taken.has(side) ? [] : [`{${side}}`]);
    // A program that asks for three or four corners by name is given some numbers twice.
    const isNew = !this.lines.some((line) => isSame(line.prompt.line, prompt.line));
    const whole = isNew && mentions.length <= 2 ? cornerNamed(prompt) : undefined;
    return mentions.flatMap(({ axis, corner, isSize }) => {
      const fields = (isSize ? ["2"] : corner ? [corner] : ["1", "2"]).map(
        (each) => `${axis}${each}` as CornerField,
      );
      const field =
        whole && !isSize && !corner
          ? (`${axis}${whole[axis]}` as CornerField)
          : fields.find((each) => !taken.has(each));
      if (!field) return [];
      taken.add(field);
      return `{${isSize ? (axis === "x" ? "width" : "height") : field}}`;
    });
  }
}
