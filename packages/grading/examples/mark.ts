import { region } from "@simplecity/engine";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { dialogueProgram, markProgram, prepareRubric, type RuleId } from "@simplecity/grading";

const weights = { "pollution-map": 10 } satisfies Partial<Record<RuleId, number>>;
const rubric = prepareRubric("region", region.standard, { outOf: 50, seed: 7, weights });
if (!rubric.ok) throw new Error(rubric.error);

const right = dialogueProgram(() => dialogueFor("region"));
const { report, questions } = await markProgram(rubric.value, right);
console.log(report.score, questions.length); // prints 50 0

// This program's homes stop at 4 people.
const slip = structuredClone(region.standard);
slip.zones.residential.needs.pop();
const slipping = dialogueProgram(() => dialogueFor("region", slip));
const { rules = [] } = (await markProgram(rubric.value, slipping)).report;
const wrong = rules.filter(({ verdict }) => verdict === "wrong");
console.log(wrong.map(({ id }) => id)); // prints [ 'residential-neighbors' ]
