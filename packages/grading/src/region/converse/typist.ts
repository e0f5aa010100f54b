// Answers a program's questions as they appear.
import { decodeUtf8 } from "@simplecity/common/encoding";
import { stepIn } from "../find-figures.ts";
import type { Plan } from "../plan.ts";
import { linesOf } from "../read-output.ts";
import { asksForCorners, CORNER_FIELDS, CornerTypist } from "./corners.ts";
import type { InputForm } from "./input-form.ts";
import { type Choice, MenuWalker, menuIn } from "./menu.ts";

export const TEMPLATE_FIELDS = ["config", "layout", "limit", "rate", ...CORNER_FIELDS];

/** Tried in turn on a question that is not understood. */
const GUESSES = ["1", "n", "0", "", "q", "-1"];
const YES_OR_NO =
  /\b(y(?:es)?)\W{0,3}(?:\/|\bor\b|,)\W{0,3}(no?)\b|\b(\w) (?:for|=) yes\W+(?:or )?(\w) (?:for|=) no/i;
const QUESTION = /\b(would|do) you (like|want|wish)\b/i;
const OF_AN_AREA = /area|analy|closer|zoom|coordinat|sub-?region|specific|section|inspect/i;
const OF_MORE =
  /again|another|second|different|new |restart|game|save|quit|exit|stop|edit|change|\badd\b|random|event|disaster|pause|\bcolou?r|manual|custom/i;
const TO_GO_ON =
  /continu|next|proceed|start|begin|\brun\b|\bsee\b|show|display|print|view|ready|correct|load|default/i;
const PAUSE = /\b(press|hit)\b.*\b(enter|return|any key)\b|\benter to\b|any key/i;

type Topic = "config" | "corner" | "other";

/** What a program printed, and what was then typed. */
export interface Exchange {
  printed: string;
  /** The line that asked. */
  prompt: string;
  typed: string;
  /** The same with fields, such as `{x1}`, in place of this run's values. */
  template: string;
  topic: Topic;
}

type Answer = Pick<Exchange, "typed" | "template" | "topic">;

export interface TypistOptions {
  form: InputForm;
  /** Whether to ask about an area, where the program leaves the choice. */
  wantsArea: boolean;
  /** Corners outside the region, to be typed first. */
  outside?: readonly number[];
  /** The staff's own answers, a line for each question. */
  template?: string;
}

function plain(typed: string): Answer {
  return { typed, template: typed, topic: "other" };
}

export class Typist {
  readonly exchanges: Exchange[] = [];
  readonly corners: CornerTypist;
  /** How much of the output the exchanges hold. */
  bytesHeard = 0;
  /** Whether the program was left at a question. */
  hasGivenUp = false;
  private readonly walker: MenuWalker;
  private readonly scripted: string[];
  private readonly timesAsked = new Map<string, number>();
  private menu: Choice[] = [];
  private menuPrompt?: string;
  private areasChosen = 0;
  private hasShownRegion = false;

  constructor(
    private readonly plan: Plan,
    private readonly options: TypistOptions,
  ) {
    this.corners = new CornerTypist(plan.corners, options.form, options.outside);
    this.walker = new MenuWalker(plan.timeLimit, options.wantsArea);
    this.scripted = options.template?.replace(/\n$/, "").split("\n") ?? [];
  }

  answer(bytes: Uint8Array): string | undefined {
    const printed = decodeUtf8(bytes);
    const lines = linesOf(printed.slice(-8000)).filter((line) => line.trim() !== "");
    this.hasShownRegion ||=
      lines.length >= this.plan.grid.length && lines.some((line) => /^[^a-z]*(\w\W+){4}/.test(line));
    // A bare ">" says nothing. The line above it asks.
    const prompt = (lines.findLast((line, i) => /[a-z]/i.test(line) && i >= lines.length - 2) ?? "").slice(
      -400,
    );
    const isEndless = this.exchanges.length > 8 * this.plan.timeLimit + 40;
    const answer = isEndless ? undefined : (this.fromTemplate() ?? this.reply(prompt, lines));
    this.hasGivenUp = !answer;
    if (!answer) return undefined;
    this.exchanges.push({ printed, prompt, ...answer });
    this.bytesHeard += bytes.length;
    return `${answer.typed}\n`;
  }

  private field(name: "config" | "layout" | "limit" | "rate"): Answer {
    const { config, layout, timeLimit: limit, refreshRate: rate } = this.plan;
    return {
      typed: String({ config, layout, limit, rate }[name]),
      template: `{${name}}`,
      topic: name === "config" ? name : "other",
    };
  }

  private fromTemplate(): Answer | undefined {
    const template = this.scripted.shift();
    if (template === undefined) return undefined;
    const corners = CORNER_FIELDS.filter((field) => template.includes(`{${field}}`));
    const typed = template.replace(/\{(\w+)\}/g, (whole, name: string) => {
      const corner = corners.find((field) => field === name);
      if (corner) return String(this.corners.valueOf(corner));
      return TEMPLATE_FIELDS.includes(name) ? this.field(name as "config").typed : whole;
    });
    this.corners.typed.push(...corners);
    return {
      typed,
      template,
      topic: corners.length > 0 ? "corner" : template === "{config}" ? "config" : "other",
    };
  }

  private reply(prompt: string, lines: readonly string[]): Answer | undefined {
    const context = lines.slice(-3).join(" ").slice(-600);
    const isNewStep = lines.some((line) => stepIn(line) !== undefined);
    const key = prompt.replace(/\d+/g, "");
    const times = isNewStep ? 0 : (this.timesAsked.get(key) ?? 0);
    this.timesAsked.set(key, times + 1);
    const isYesOrNo = YES_OR_NO.test(prompt);
    const menu = isYesOrNo ? [] : menuIn(lines.join("\n"));
    const isMenu = menu.length > 0 && !/\bfile ?name|name of|\b[xy][12]\b/i.test(prompt);
    if (isMenu) this.menu = menu;
    if (isMenu) this.menuPrompt = prompt.slice(-12);
    if (isMenu || (this.menuPrompt && prompt.endsWith(this.menuPrompt))) return this.fromMenu();
    if (times > GUESSES.length + CORNER_FIELDS.length) return undefined;
    if (isYesOrNo || (QUESTION.test(prompt) && !/^\W*(which|what|how)|\b[xy][12]?\b/i.test(prompt)))
      return this.yesOrNo(
        prompt,
        /[a-z]{4}.*[a-z]{4}/i.test(prompt.replace(YES_OR_NO, "")) ? prompt : context,
        isNewStep,
      );
    if (PAUSE.test(prompt)) return plain(times > 2 ? "c" : "");
    const setting = this.settingAskedFor(prompt);
    if (setting) return times > 1 ? undefined : this.field(setting);
    const isOpen =
      prompt === "" &&
      (this.corners.isMidRound || this.hasShownRegion || !this.exchanges.some(({ printed }) => printed));
    if (this.exchanges.length === 0 && !this.hasShownRegion && !/direction|number|how many|\d/i.test(prompt))
      return this.field("config");
    if (isOpen || this.corners.isMidRound || (this.hasShownRegion && asksForCorners(prompt)))
      return this.corner(prompt);
    return this.guess(prompt, times);
  }

  private settingAskedFor(prompt: string): "config" | "layout" | "limit" | "rate" | undefined {
    if (this.hasShownRegion) return undefined;
    // With no label, a file that is asked for beside the settings is the layout.
    const isLayout =
      /layout|csv|(region|map|grid|city)( \w+)? file/i.test(prompt) ||
      this.options.form.includes("layout-typed");
    if (/config|\.txt/i.test(prompt)) return "config";
    if (/\bfile|\bpath\b|layout|csv/i.test(prompt)) return isLayout ? "layout" : "config";
    if (/refresh|\brate\b|how often/i.test(prompt) && !/tax|birth|death|growth/i.test(prompt)) return "rate";
    return /limit|steps|iterations|turns/i.test(prompt) ? "limit" : undefined;
  }

  private fromMenu(): Answer | undefined {
    const choice = this.walker.choose(this.menu);
    if (choice?.purpose === "area") this.corners.startAgain();
    return choice && plain(choice.key);
  }

  private yesOrNo(prompt: string, question: string, isNewStep: boolean): Answer {
    const [, yes = "y", no = "n", yesKey, noKey] = YES_OR_NO.exec(prompt) ?? [];
    let isYes = TO_GO_ON.test(question) && !OF_MORE.test(question);
    if (OF_AN_AREA.test(question)) {
      isYes = this.options.wantsArea && (this.areasChosen === 0 || isNewStep);
      if (isYes) this.areasChosen++;
      if (isYes) this.corners.startAgain();
    }
    return plain(isYes ? (yesKey ?? yes) : (noKey ?? no));
  }

  private corner(prompt: string): Answer | undefined {
    const answer = this.corners.answer(prompt);
    if (answer) return { typed: answer.text, template: answer.template, topic: "corner" };
    // A program that goes on asking may say how to leave.
    const wayOut = /((?:-1 ?)+|\bq\b)\W*to (stop|quit|exit|end|finish)/i.exec(prompt)?.[1];
    return wayOut && this.exchanges.at(-1)?.typed !== wayOut.trim() ? plain(wayOut.trim()) : undefined;
  }

  private guess(prompt: string, times: number): Answer {
    const offered = /[([]\s*['"]?(\w+)['"]?\s*(?:\/|,|-|\bor\b)/.exec(prompt)?.[1];
    const guesses = offered ? [offered, ...GUESSES] : GUESSES;
    return plain(guesses[times % guesses.length] as string);
  }
}
