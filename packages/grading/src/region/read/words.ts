// The English words that identify a figure or a map whose values are too wrong to identify it.
import { type RegionSettings, ZONES, type Zone } from "@simplecity/engine/region/settings";

/** `population` is of all three zones together. */
export type Subject = Zone | "workers" | "goods" | "pollution" | "population";

export const POLLUTION_WORDS = /p[ou]{1,2}l{1,3}u?t|smog|\bpoll\b/i;
export const STEP_WORDS = /\b(time[ _-]?step|step|state|turn|iteration|tick|round|cycle|generation|t)\b/i;
export const FINAL_WORDS =
  /\b(final|ended|finished|results?|steady|stabl\w+|settled|stopp\w+|halt\w*|terminat\w+)\b/i;
/** Matches a line that asks for an area, or gives its totals. */
export const AREA_WORDS =
  /corner|coordinat|\b(min ?)?x ?1\b|\bmin ?x\b|top.?left|selected|requested|specified|chosen|rectang|sub-?region|analy[sz]ed|\barea\b/i;
/** Matches the label of another kind of figure, such as an average, whatever else the label names. */
export const OTHER_FIGURE =
  /\b(average|avg|mean|max(imum)?|min(imum)?|highest|peak|percent\w*|limit|rate|elapsed|ms|seconds?)\b|%/i;
/** Matches a label that may mean only a part of its subject, such as "workers employed". */
export const QUALIFIED =
  /\b(used|employed|assigned|sold|consumed|needed|required|position|from)\b|\bat\s*(\(|$)/i;

const WORDS: Readonly<Record<Subject, string>> = {
  residential: "resid\\w*|res|homes?|hous\\w*",
  industrial: "indus\\w*|ind|factor\\w*",
  commercial: "comm?er\\w*|comm?|shops?",
  workers: "work(?:er|force)\\w*|labou?r\\w*",
  goods: "goods?|products?",
  pollution: `(?:${POLLUTION_WORDS.source})\\w*`,
  population: "pop|pop(?:ul|lu)\\w*",
};

/** Returns a function that lists the subjects in a label. A variant's own names and letters count. */
export function subjectFinder({ zones }: RegionSettings): (label: string) => Subject[] {
  const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const patterns = Object.entries(WORDS).map(([subject, words]) => {
    const zone = ZONES.find((each) => each === subject);
    const own = zone
      ? `${literal(zones[zone].name)}|${literal(zones[zone].letter)}(?=\\)?\\s*(?:pop\\w*|total)?\\s*[:=])|`
      : "";
    return [subject as Subject, new RegExp(`(?<!\\p{L})(?:${own}${words})(?!\\p{L})`, "iu")] as const;
  });
  const known = new Map<string, Subject[]>();
  return (label) => {
    if (!known.has(label)) {
      const named = patterns.flatMap(([subject, pattern]) => (pattern.test(label) ? subject : []));
      // In "residential population", the second word adds nothing.
      known.set(label, named.length > 1 ? named.filter((subject) => subject !== "population") : named);
    }
    return known.get(label) as Subject[];
  };
}
