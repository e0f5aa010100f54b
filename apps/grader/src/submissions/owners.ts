// Finds the owner of a file from the names that Canvas, Moodle and Gradescope use in their downloads.
import { decodeText } from "@simplecity/common/encoding";
import { BadInput } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { parseAllDocuments } from "yaml";
import * as z from "zod/mini";
import { parseTime } from "../marks/times.ts";
import { type Person, personWith } from "../people/person.ts";
import { type Entry, SizeBudget } from "./entries.ts";

export const GRADESCOPE_INDEX = "submission_metadata.yml";

export interface EntryOwner {
  person: Person;
  markedLate?: boolean;
  /** The entry's path within the submission. Empty for the submission's own folder. */
  parts: string[];
}

/** Scores how well a person matches the gradebook and the groups. Higher is better. */
export type MatchScore = (person: Person) => number;

function moodleOwner([first = "", ...rest]: readonly string[]): EntryOwner | undefined {
  const [, name, id, file] =
    /^(.+?)(?:_(\d+))?_+assignsubmission_(?:file|onlinetext)_?(.*)$/s.exec(first) ?? [];
  return name === undefined
    ? undefined
    : { person: personWith(name, [[id, "moodle"]]), parts: [...(file ? [file] : []), ...rest] };
}

function canvasOwner(only: string, matchScore: MatchScore): EntryOwner | undefined {
  const [, wasLate, code, anonymous] =
    /^(LATE_)?anon_([A-Z\d]+)_(?:\d+_|(?=text\.html$|link\.html$))(.+)$/is.exec(only) ?? [];
  if (anonymous)
    return {
      person: { ...personWith(`anon_${code}`, [[code, undefined]]), isNameless: true },
      markedLate: wasLate !== undefined,
      parts: [anonymous],
    };
  // A group's name may end in digits, and a file's name may begin with them, so there can be two ways to split.
  const splits = [
    /^(.*?)_(LATE_)?(\d+)_(\d+_|(?=text\.html$|link\.html$))(.+)$/is,
    /^(.*?_\d+)_(LATE_)?(\d+)_(\d+_|(?=text\.html$|link\.html$))(.+)$/is,
  ]
    .map((pattern) => pattern.exec(only))
    .flatMap((found) => {
      const [, name, late, id = "", attachment = "", file] = found ?? [];
      const person = { ...personWith(name || `user ${id}`, [[id, "canvas"]]), isNameless: !name };
      return file ? [{ person, markedLate: late !== undefined, parts: [file], id, attachment }] : [];
    });
  const [first, second] = splits;
  if (!first || !second || second.person.name !== `${first.person.name}_${first.id}`) return first;
  // If neither reading matches anyone, a short number ends a group's name when ids of the usual lengths follow it.
  const looksLikeGroup =
    first.id.length < 3 &&
    second.id.length > 2 &&
    (second.attachment === "" || second.attachment.length > second.id.length);
  const preference = matchScore(second.person) - matchScore(first.person) || (looksLikeGroup ? 1 : -1);
  return preference > 0 ? second : first;
}

export function ownerInDownload(
  { parts, isFolder }: Entry,
  matchScore: MatchScore = () => 0,
): EntryOwner | undefined {
  return (
    moodleOwner(parts) ?? (isFolder || parts.length > 1 ? undefined : canvasOwner(parts[0] ?? "", matchScore))
  );
}

const optionalText = z.nullish(z.coerce.string());
const indexSchema = z.record(
  z.string(),
  z.object({
    ":submitters": z.array(z.object({ ":name": optionalText, ":sid": optionalText, ":email": optionalText })),
    ":created_at": optionalText,
  }),
);

/** Who handed in each folder of a Gradescope export, and when. */
export async function readGradescopeIndex(
  index: Entry,
): Promise<Map<string, { people: Person[]; handedIn?: number }>> {
  let listed: z.infer<typeof indexSchema>;
  try {
    const text = decodeText(await index.read(new SizeBudget(128 * MEGABYTE)));
    const documents = parseAllDocuments(text, { schema: "failsafe", logLevel: "error" });
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error) throw error;
    listed = Object.assign(
      {},
      ...documents.map((document) => indexSchema.parse(document.toJS({ maxAliasCount: 10_000 }) || {})),
    );
  } catch {
    throw new BadInput(
      `${GRADESCOPE_INDEX} is not a list of submissions with their submitters, as Gradescope writes it.`,
    );
  }
  return new Map(
    Object.entries(listed).map(([folder, about]) => {
      const people = about[":submitters"].map((person) => ({
        ...personWith(person[":name"] || folder, [
          [person[":sid"], "student"],
          [person[":email"], "login"],
        ]),
        isNameless: !person[":name"],
      }));
      // As in any YAML, a time with no zone is UTC.
      return [folder, { people, handedIn: parseTime(about[":created_at"] ?? "", "Z") }];
    }),
  );
}
