// Region's handout: its rules, then what a program reads and prints.
import { decodeText } from "@simplecity/common/encoding";
import { regionDialogue } from "@simplecity/engine/region/dialogue";
import { regionRules } from "@simplecity/engine/region/rules";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { GameHandout, HandoutSection } from "../../handout/game-handout.ts";
import { block, code, paragraphs } from "../../handout/markdown.ts";
import { asTyped } from "../../handout/samples.ts";
import { MILESTONE } from "../judge/rules.ts";
import { growthSection, pollutionSection, regionSection } from "./rules.ts";
import { regionSamples, SMALL_TOWN, sampleOf } from "./samples.ts";

function filesSection(settings: RegionSettings): HandoutSection {
  const [config = "", layout = ""] = [...sampleOf(settings, SMALL_TOWN).files.values()].map((bytes) =>
    decodeText(bytes),
  );
  const body = paragraphs([
    `Your program reads two text files, both from the folder in which it is run. Their names change from run to run, so
do not write either name into your code.`,
    "The **configuration file** has three lines, in this order, with no space after the colons:",
    block(config),
    `They give the name of the layout file; the **time limit**, which is the most steps to play, and is 0 or more; and the
**refresh rate**, which says how often to print the map, and is 1 or more. Either number may have several digits.`,
    `The **layout file** has a line for each row of the region, from the top. A line has one character for each cell, with
commas between them:`,
    block(layout),
    `A blank cell is a single space. It can be first or last in its line, as in the last line here, so do not trim the
lines, and do not read them with \`>>\`. The file does not state the region's size: count its lines and cells. Expect
regions that are wide, tall, and dozens of cells a side.`,
    `You may assume that both files exist and are written just like these: all rows are equally long, and every line ends
with \`\\n\`. Reading files with Windows line endings is not marked.`,
  ]);
  return { title: "The input files", body };
}

const DIALOGUE = `Your program takes no command-line arguments. It reads from standard input, prints to standard output, and does these
things in this order:

1. **Ask for the configuration file's name**, and read it. It is typed in full, on a line of its own.
2. **Print the map** as it was read.
3. **Play the steps.** After each one, print its number, and the workers and goods that are then available. After step 1,
   and then once every refresh rate steps, print the map as well. With a rate of 3 that is steps 1, 4, 7 and so on, and
   with a rate of 1 it is every step.
4. **Print the final map**, whichever way the simulation ended, and even if you have just printed the same map.
5. **Print the pollution map**, which has a number for every cell.
6. **Print the totals**: the population of each of the three zones, then the total pollution.
7. **Ask for an area**, by two opposite corners: X1, Y1, X2 and Y2, in that order, each typed on its own line. Read all
   four before you check them. If any is outside the region, or is not a whole number, print one message, the same for
   both, and ask for all four again, as often as it takes. An x must be from 0 to the width less 1, and a y from 0 to the
   height less 1.
8. **Print the area's totals**: each zone's population in it, then the sum of its cells' pollution. The area is the
   rectangle between the corners, both included, whichever corner came first. Use the pollution map that you have
   printed, since industry outside the area can pollute cells inside it.
9. **End**, with exit status 0.

Ask nothing else: no menu, no “press Enter”, and no second area. Make sure that a prompt has appeared before you wait for
its answer. \`cin\` in C++ and \`input()\` in Python see to that for you.

On a map, a zone shows its population, or its letter while the population is 0. Any other cell shows its own character.
Each cell is followed by one space. A row has \`|\` at each end, and above and below the rows is a line of dashes as long
as a row.

Your wording and spacing are not marked, but the grading program has to find your maps and numbers. The sure way is to
print just what the run below does. Nor are these marked: a time limit of 0, a corner that is not a whole number, and
input that ends early, at which your program may simply stop.`;

function dialogueSection(settings: RegionSettings): HandoutSection {
  const sample = sampleOf(settings, SMALL_TOWN);
  const body = paragraphs([
    DIALOGUE,
    "### A whole run",
    `This is the sample ${code(sample.name)}, whose files you saw above. The user types the file's name, and the numbers
after the four corner prompts. The first area is refused, because the region has no column 6. The request for
corners is one long line.`,
    block(asTyped(regionDialogue(regionRules(settings)), sample)),
  ]);
  return { title: "What your program does", body };
}

export const regionHandout: GameHandout<RegionSettings> = {
  title: "SimpleCity: a growing region",
  task: `You will write a console program that simulates a town. It reads a map of homes, factories, shops and power lines
from a file, and lets the town grow, one step at a time. At the end it reports how many people there are and how far
the pollution has spread, for the whole region and for an area that the user picks.`,
  sections: (settings) =>
    [regionSection, growthSection, pollutionSection, filesSection, dialogueSection].map((section) =>
      section(settings),
    ),
  enoughFor: (ruleIds) =>
    ruleIds.every((id) => MILESTONE.some((own) => own === id))
      ? "Your program may end once it has printed the first map, and need not ask for an area."
      : undefined,
  samples: regionSamples,
};
