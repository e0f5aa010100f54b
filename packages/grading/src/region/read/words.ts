// The English words that place a figure or a map when its behavior does not, because it is wrong.
import { type RegionSettings, ZONES, type Zone } from "@simplecity/engine/region/settings";

/** `population` is of all three zones together. */
export type Subject = Zone | "workers" | "goods" | "pollution" | "population";

export const POLLUTION = /p[ou]{1,2}l{1,3}u?t|smog|\bpoll\b/i;
export const STEP = /\b(time[ _-]?step|step|state|turn|iteration|tick|round|cycle|generation|t)\b/i;
export const FINAL =
  /\b(final|ended|finished|results?|steady|stabl\w+|settled|stopp\w+|halt\w*|terminat\w+)\b/i;
/** What asks for an area, or answers for one. */
export const AREA =
  /corner|coordinat|\b(min ?)?x ?1\b|\bmin ?x\b|top.?left|selected|requested|specified|chosen|rectang|sub-?region|analy[sz]ed|\barea\b/i;
/** A figure of some other kind, whatever else its label names. */
export const OTHER_FIGURE =
  /\b(average|avg|mean|max(imum)?|min(imum)?|highest|peak|percent\w*|limit|rate|elapsed|ms|seconds?)\b|%/i;
/** What makes a figure only a part of what its label names, or may. */
export const QUALIFIED =
  /\b(used|employed|assigned|sold|consumed|needed|required|position|from)\b|\bat\s*(\(|$)/i;

const WORDS: Readonly<Record<Subject, string>> = {
  residential: "resid\\w*|res|homes?|hous\\w*",
  industrial: "indus\\w*|ind|factor\\w*",
  commercial: "comm?er\\w*|comm?|shops?",
  workers: "work(?:er|force)\\w*|labou?r\\w*",
  goods: "goods?|products?",
  pollution: `(?:${POLLUTION.source})\\w*`,
  population: "pop|pop(?:ul|lu)\\w*",
};

/** Gives what a label names. A variant's own names and letters count. */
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
