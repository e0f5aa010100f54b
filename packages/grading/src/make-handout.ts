// An assignment's handout, as Markdown, with its sample runs.
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { GameId } from "@simplecity/engine/core/game-id";
import { type Dialogue, dialogueFor, type Folder } from "@simplecity/engine/dialogues";
import { classicHandout } from "./classic/handout/handout.ts";
import type { GameHandout } from "./handout/game-handout.ts";
import { checkingSection, handingInSection, type Terms } from "./handout/handing-in.ts";
import { bullets, code, paragraphs } from "./handout/markdown.ts";
import { marksSection } from "./handout/marks.ts";
import { sampleFiles, samplesSection } from "./handout/samples.ts";
import { regionHandout } from "./region/handout/handout.ts";
import { type PreparedRubric, rubricOf } from "./rubric-file.ts";

export interface Handout {
  title: string;
  markdown: string;
  samples: Folder;
}

const HANDOUTS: Readonly<Partial<Record<GameId, GameHandout>>> = {
  classic: classicHandout,
  region: regionHandout,
};

export function gameHandoutOf(game: string): Result<GameHandout> {
  const known = Object.entries(HANDOUTS);
  const [, found] = known.find(([id]) => id === game) ?? [];
  const games = listed(
    known.map(([id]) => id),
    "and",
  );
  return found ? ok(found) : fail(`There is no handout for ${game}, only for ${games}.`);
}

/** Says which rules are marked, if not all are, so that a student does not think that the whole program is due. */
function scopeOf(handout: GameHandout, { game, settings, rules }: PreparedRubric): string | undefined {
  const rubric = rubricOf(game);
  const usual = (rubric.ok ? rubric.value.rules(settings) : []).filter(
    ({ weight, needsSanitizer }) => weight > 0 && !needsSanitizer,
  );
  const marked = rules.map(({ id }) => id);
  const unmarked = usual.map(({ id }) => id).filter((id) => !marked.includes(id));
  if (unmarked.length === 0) return undefined;
  const which =
    marked.length <= unmarked.length
      ? `It is marked only on ${listed(marked.map(code), "and")}`
      : `It is not marked on ${listed(unmarked.map(code), "or")}`;
  const enough = handout.enoughFor?.(usual.map(({ id }) => id).filter((id) => marked.includes(id)));
  return `> **This hand-in covers part of the program**, though the handout describes all of it.
> ${which}: see “How it is marked”.${enough ? `\n> ${enough}` : ""}`;
}

export function makeHandout(game: GameHandout, rubric: PreparedRubric, terms: Terms): Handout {
  const samples = game.samples(rubric.settings);
  const sections = [
    ...game.sections(rubric.settings),
    samplesSection(samples),
    marksSection(rubric),
    checkingSection(),
    handingInSection(rubric, terms),
  ];
  const markdown = paragraphs([
    `# ${game.title}`,
    game.task,
    scopeOf(game, rubric),
    bullets([
      `**Marked out of:** ${rubric.outOf}`,
      terms.deadline && `**Deadline:** ${code(terms.deadline.due)}`,
      "**Use this handout's numbers and names.** Other versions of this assignment have different ones.",
      "`handout.md` and `handout.html` say the same, so read either.",
    ]),
    ...sections.map(({ title, body }, i) => `## ${i + 1}. ${title}\n\n${body}`),
  ]);
  const start = (): Dialogue => dialogueFor(rubric.game, rubric.settings);
  return {
    title: game.title,
    markdown: `${markdown}\n`,
    samples: new Map(samples.flatMap((sample) => [...sampleFiles(start, sample)])),
  };
}
