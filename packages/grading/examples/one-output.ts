import { classic } from "@simplecity/engine";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { markOutput, prepareRubric, simulate } from "@simplecity/grading";

const rubric = prepareRubric("classic", classic.standard);
if (!rubric.ok) throw new Error(rubric.error);

const input = { stdin: new TextEncoder().encode("1\n10\n5\n9\n"), files: new Map() };
const output = simulate(dialogueFor("classic"), input).output.replace("$150", "$100");
const rules = markOutput(rubric.value, input, output);
console.log(rules?.find(({ verdict }) => verdict === "wrong")?.id); // prints new-game
