// The handout's section on how the assignment is marked.
import { scoreText } from "../advice.ts";
import { findGradable } from "../games.ts";
import { HAND_MARKED, type PreparedRubric, type WeightedRule } from "../rubric-file.ts";
import type { HandoutSection } from "./game-handout.ts";
import { bullets, code, paragraphs, percent, table, text } from "./markdown.ts";

function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function pointsTable(rules: readonly WeightedRule[]): string {
  const rows = [...new Set(rules.map(({ component }) => component))].flatMap((component) => {
    const own = rules.filter((rule) => rule.component === component);
    const sum = own.reduce((total, { max }) => total + max, 0);
    return [
      [`**${capitalized(component)}**`, "", `**${scoreText(sum)}**`],
      ...own.map(({ id, handout, max }) => [code(id), text(handout), scoreText(max)]),
    ];
  });
  return table(["Rule", "What it asks", "Points"], rows);
}

/**
 * Returns a cause's sentence, or undefined if the id is a rule's. Of several mistakes with one id, it uses the
 * first.
 */
function sentenceOf({ game, settings }: PreparedRubric, cause: string): string | undefined {
  const gradable = findGradable(game);
  const charged = gradable?.rubric?.rules(settings).flatMap(({ mistakes }) => mistakes) ?? [];
  const mistake = [...charged, ...(gradable?.mistakes ?? [])].find(({ id }) => id === cause);
  return mistake && text(mistake.sentence);
}

function partMarks(rubric: PreparedRubric): string {
  const credits = Object.entries(rubric.credit).map(([id, share]) => {
    const sentence = sentenceOf(rubric, id);
    return sentence
      ? `A rule keeps ${percent(share)} of its points if this is its only mistake: ${sentence}`
      : `If ${code(id)} is wrong, it keeps ${percent(share)} of its points.`;
  });
  const accepted = rubric.accept.map((id) => `This mistake costs nothing: ${sentenceOf(rubric, id)}`);
  const exceptions = [...credits, ...accepted];
  return paragraphs([
    "### Part marks",
    rubric.partMarks
      ? `A rule that is right earns all its points. A rule that is partly right earns some of them: a small slip keeps
most, and a real error about half. What your program never prints earns nothing.`
      : "There are no part marks. A rule that is right earns all its points, and any other earns none.",
    `Each result is judged from what your own program printed before it, so one mistake does not spoil everything after
it. But a rule that cannot be seen, because the program has crashed or lacks an earlier part, earns nothing. Get the
rules working in the table's order.`,
    exceptions.length > 0 && `The staff have made these exceptions:\n\n${bullets(exceptions)}`,
  ]);
}

function groups({ ownShare }: PreparedRubric): string {
  if (ownShare === 0) return "### If you work in a group\n\nEvery member gets the group's mark.";
  const example = (1 - ownShare) * 0.8 + ownShare * 0.6;
  return `### If you work in a group

The staff may ask each member to answer for some of the program's components, which are the headings in the table
above. Then ${percent(1 - ownShare)} of your mark is the group's mark, and ${percent(ownShare)} is the share of the points that your own
components earned. If the program earns 80% of all the points, and your components earn 60% of theirs, you get
${percent(1 - ownShare)} × 80% + ${percent(ownShare)} × 60% = ${percent(example)}. Otherwise every member gets the group's mark.`;
}

export function marksSection(rubric: PreparedRubric): HandoutSection {
  const { rules, outOf, sanitize } = rubric;
  const body = paragraphs([
    `The assignment is out of ${outOf}. A grading program runs yours on many small inputs, and checks what it prints
against each rule below. Those inputs follow this handout, but they are not the samples.`,
    pointsTable(rules),
    rules.some(({ component }) => component === HAND_MARKED) &&
      "The staff read your work to mark the items under “By hand”, so checking it yourself will not show those points.",
    sanitize &&
      `C and C++ programs are built with \`-fsanitize=address,leak,undefined\`, which reports memory that is never freed,
reading outside an array, and the like. Build yours that way when you test it.`,
    partMarks(rubric),
    groups(rubric),
  ]);
  return { title: "How it is marked", body };
}
