// Answers a program's prompts as they come. It uses the staff's template first, then the script, and then a
// guess.
import { decodeUtf8 } from "@simplecity/common/encoding";
import type { Probe } from "../probes/probe.ts";
import { showsRegion } from "../read/quick-read.ts";
import { CornerResponder } from "./corners.ts";
import { guessByPlace, guessByWords, quitAnswerIn, type RunProgress, yesOrNoIn } from "./first-guess.ts";
import { type MenuChoice, menuIn } from "./menu.ts";
import { MenuWalker, purposeOf } from "./menu-walker.ts";
import { describePrompt, hasWords, isTerse, type Prompt, withoutValues } from "./prompt.ts";
import { type AskedPrompt, type PromptTurn, type Reply, type StaffLines, textReply } from "./script.ts";
import { type ConversationSetup, valuesFor } from "./setup.ts";
import { cornersIn, filled, parseTemplate, standingAnswer, type Template } from "./template.ts";

/** Enough for a menu at each step, and for the corners after each. */
const MAX_TURNS_A_STEP = 12;
const MAX_TURNS_BEFORE_A_MAP = 16;
const MAX_TRIES_AT_A_FILE = 2;

type ReplyChoice = Pick<PromptTurn, "reply" | "basis">;
type Answer = Pick<PromptTurn, "template" | "menu" | "choice">;

export class Responder {
  readonly turns: PromptTurn[] = [];
  readonly corners: CornerResponder;
  /** How many bytes of the output the turns cover. */
  bytesRead = 0;
  stoppedAt?: AskedPrompt;
  private readonly walker: MenuWalker;
  private readonly template: Template;
  /** The turns at which one of the template's ordered lines was typed. */
  private readonly inOrder: PromptTurn[] = [];
  private isAfterMap = false;
  /** Whether an area has been given since the last map. */
  private hasArea = false;
  private repeats = 0;

  constructor(
    private readonly setup: ConversationSetup,
    private readonly probe: Probe,
  ) {
    this.corners = new CornerResponder(probe, setup.form, setup.script);
    this.walker = new MenuWalker(probe, setup.script);
    const { lines, standing } = parseTemplate(setup.template);
    this.template = { lines: [...(setup.script.listed?.lines ?? lines)], standing };
  }

  /**
   * The staff's lines for a run of any length. A line that they typed at each step of the first town is meant
   * for every step, and their later lines are meant for after the last step.
   */
  get listed(): StaffLines {
    const recurs = ({ key, template, isAfterMap, corners }: PromptTurn): boolean => {
      const same = this.inOrder.filter((turn) => turn.key === key);
      return (
        isAfterMap && corners === 0 && same.length > 2 && same.every((turn) => turn.template === template)
      );
    };
    return {
      lines: [...this.inOrder.flatMap((turn) => (recurs(turn) ? [] : turn.template)), ...this.template.lines],
      recurring: new Map(this.inOrder.filter(recurs).map(({ key, template }) => [key, template])),
    };
  }

  answer(bytes: Uint8Array): string | undefined {
    const printed = decodeUtf8(bytes);
    const prompt = describePrompt(printed, this.probe.plan, this.setup.settings);
    const last = this.turns.at(-1);
    this.isAfterMap ||= prompt.hasMap;
    if (prompt.hasMap && this.hasArea && this.showsNewStep(printed)) this.hasArea = false;
    this.repeats = printed === last?.printed ? this.repeats + 1 : 0;
    const key = this.keyOf(prompt);
    const asker = this.turns.find((turn) => prompt.isSilent && turn.key === key)?.prompt ?? prompt;
    const standing = standingAnswer(this.template, asker) ?? this.setup.script.listed?.recurring.get(key);
    const next = standing === undefined ? this.template.lines.shift() : undefined;
    const given = standing ?? next;
    const decision = given === undefined ? this.decide(prompt, key) : staffReply(given);
    const asked = { printed, prompt, key, isAfterMap: this.isAfterMap, ...decision };
    const isAtEnd = given === undefined && this.setup.typesOnlyTemplate;
    const answer =
      isAtEnd || (next === undefined && this.isStuck(asked)) ? undefined : this.answerTo(asked, given);
    if (!answer) {
      this.stoppedAt ??= asked;
      return undefined;
    }
    const turn = this.turnOf(asked, answer);
    this.turns.push(turn);
    if (next !== undefined) this.inOrder.push(turn);
    this.bytesRead += bytes.length;
    return `${turn.typed}\n`;
  }

  /** Whether a map after the corners is a new step, and not the area's own map or the final map again. */
  private showsNewStep(printed: string): boolean {
    const { script, settings } = this.setup;
    const isRepeat = this.turns.some((turn) => turn.printed === printed);
    return !script.endsWithArea && !isRepeat && showsRegion(printed, this.probe.plan, settings);
  }

  private turnOf(asked: AskedPrompt, answer: Answer): PromptTurn {
    const { template } = answer;
    const fields = cornersIn(template);
    const typed = filled(template, valuesFor(this.setup, this.probe.plan, this.corners.corners));
    if (fields.length > 0) {
      this.corners.record({ prompt: asked.prompt, template });
      this.hasArea = true;
    }
    return { ...asked, ...answer, typed, corners: fields.length };
  }

  /**
   * Makes a key that identifies a prompt. A very short prompt, such as "> ", is also identified by its
   * position.
   */
  private keyOf(prompt: Prompt): string {
    const last = this.turns.at(-1);
    // A pause that needs two line feeds, or a word, waits a second time with no prompt. That counts as the same
    // prompt.
    if (prompt.isSilent && last?.isAfterMap && last.reply.kind === "text") return last.key;
    if (!isTerse(prompt.line)) return withoutValues(prompt.line);
    const place = this.isAfterMap ? (this.hasArea ? "after an area" : "after a map") : this.turns.length;
    return `${place}\n${withoutValues(prompt.text)}`;
  }

  private isStuck({ reply }: AskedPrompt): boolean {
    const { timeLimit } = this.probe.plan;
    const isFile = reply.kind === "text" && /\{(config|layout)\}/.test(reply.text);
    return (
      (isFile &&
        this.turns.filter(({ template }) => template === reply.text).length >= MAX_TRIES_AT_A_FILE) ||
      this.repeats > timeLimit + 4 ||
      this.turns.length >
        (this.isAfterMap ? MAX_TURNS_A_STEP * (timeLimit + 4) : MAX_TURNS_BEFORE_A_MAP + timeLimit)
    );
  }

  private decide(prompt: Prompt, key: string): ReplyChoice {
    const byWords = guessByWords(prompt, this.progress);
    const guess = this.guess(prompt, byWords);
    const isCornerDue = this.corners.isMidRound && guess.kind === "corners";
    const reply = isCornerDue ? guess : (this.setup.script.replies.get(key) ?? guess);
    return { reply, basis: byWords && reply.kind === byWords.kind ? "words" : "place" };
  }

  private guess(prompt: Prompt, byWords?: Reply): Reply {
    const keys = yesOrNoIn(prompt);
    const { isMidRound, needsValidCorners } = this.corners;
    if (keys && needsValidCorners && !prompt.hasMap) return { kind: "area", ...keys };
    if (keys) return byWords ?? guessByPlace(prompt, this.progress);
    if (this.menuAt(prompt, byWords)) return { kind: "menu" };
    if (byWords) return byWords;
    if ((isMidRound || needsValidCorners) && !prompt.hasMap) return { kind: "corners" };
    const [first] = this.setup.script.round ?? [];
    if (!first || !this.isAfterMap) return guessByPlace(prompt, this.progress);
    // Once the corners' prompt is known, only that prompt gets them. If the program prints none, any wait may
    // be for them.
    const hasNoPrompt = !first.prompt.isOnItsLine && !prompt.isOnItsLine && !this.setup.script.hasPauses;
    const isTheirs =
      withoutValues(first.prompt.line) === withoutValues(prompt.line) || (hasNoPrompt && !this.hasArea);
    return isTheirs ? { kind: "corners" } : textReply("");
  }

  /** Returns the menu that a prompt offers. If a program lists its choices only once, that is the earlier menu. */
  private menuAt(prompt: Prompt, byWords?: Reply): readonly MenuChoice[] | undefined {
    const listed = menuIn(prompt);
    // A list above a question that makes sense by itself is a legend, or a list of instructions.
    const alone = { ...prompt, text: prompt.line, lines: [prompt.line] };
    if (listed) return guessByWords(alone, this.progress) && !menuIn(alone) ? undefined : listed;
    const last = this.turns.findLast(({ menu }) => menu);
    if (!last?.choice || withoutValues(last.prompt.line) !== withoutValues(prompt.line)) return undefined;
    if (hasWords(prompt.line)) return last.menu;
    const mayAsk =
      last === this.turns.at(-1) && ["load", "area"].includes(purposeOf(last.choice, this.setup.script));
    return byWords || mayAsk || this.corners.isMidRound ? undefined : last.menu;
  }

  private get progress(): RunProgress {
    const takesLayout = this.setup.form.includes("layout-typed");
    return { turns: this.turns, isAfterMap: this.isAfterMap, takesLayout };
  }

  private answerTo(asked: AskedPrompt, given?: string): Answer | undefined {
    const { prompt, reply } = asked;
    if (reply.kind === "corners") return this.cornersAt(prompt, given);
    if (reply.kind === "leave") return undefined;
    const { needsValidCorners } = this.corners;
    if (reply.kind === "text") {
      const isOfferAgain = given === undefined && reply.text !== "" && this.offersAreaAgain(asked);
      if (isOfferAgain && !needsValidCorners) return this.quitAnswer(prompt);
      if (isOfferAgain) this.hasArea = false;
      if (isOfferAgain || !needsValidCorners) this.corners.endRound();
      return { template: reply.text };
    }
    this.corners.endRound();
    if (reply.kind === "area") {
      if (needsValidCorners) this.hasArea = false;
      return { template: this.probe.wantsArea && !this.hasArea ? reply.yes : reply.no };
    }
    const menu = this.menuAt(prompt) ?? this.turns.findLast((turn) => turn.menu)?.menu;
    const choice = menu && this.walker.choose(menu, needsValidCorners);
    if (choice && purposeOf(choice, this.setup.script) === "area") this.hasArea = false;
    return choice && { template: choice.key, menu, choice };
  }

  private cornersAt(prompt: Prompt, given?: string): Answer | undefined {
    const { wantsArea, outside } = this.probe;
    const { endsWithArea } = this.setup.script;
    if (endsWithArea && !wantsArea && !outside) return undefined;
    if (!this.hasArea && !this.corners.isMidRound) this.corners.endRound();
    const isAnother = this.hasArea && !this.corners.isMidRound && this.turns.at(-1)?.corners === 0;
    const due = isAnother && !this.corners.needsValidCorners ? undefined : this.corners.next(prompt);
    const template = given ?? due;
    return template === undefined ? this.quitAnswer(prompt) : { template };
  }

  /** Whether this is the prompt that led to the area, asked again. */
  private offersAreaAgain({ key }: AskedPrompt): boolean {
    return this.hasArea && this.turns.some((turn, at) => turn.key === key && this.turns[at + 1]?.corners);
  }

  private quitAnswer(prompt: Prompt): Answer | undefined {
    const told = [prompt, ...this.turns.slice(-6).map((turn) => turn.prompt)].map(quitAnswerIn).find(Boolean);
    const template = yesOrNoIn(prompt)?.no ?? told;
    return template && template !== this.turns.at(-1)?.template ? { template } : undefined;
  }
}

function staffReply(given: string): ReplyChoice {
  return { reply: cornersIn(given).length > 0 ? { kind: "corners" } : textReply(given), basis: "staff" };
}
