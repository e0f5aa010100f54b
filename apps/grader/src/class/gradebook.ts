// Fills one column of a Canvas or Moodle export, and leaves every other byte as it was.
import { listed, quote } from "@simplecity/engine";
import { BadInput } from "@simplecity/engine/node";
import type { Person, Submission } from "../submissions/roster.ts";
import { isFinal, type Mark } from "./marks.ts";
import { Directory, personCalled } from "./people.ts";
import { type Cell, headingKey, numberIn, readSheet, type Sheet } from "./sheet.ts";

const NAME = /^(student|fullname|name|lastname|surname|firstname)$/;
const ID = /^(id|identifier|idnumber|sisuserid|sisloginid|integrationid|email|emailaddress|username)$/;
const UNTOUCHABLE = /^(EX|N\/A)$/i;

interface Row {
  person: Person;
  cell: Cell;
  /** Undefined where the row must be left as it is. */
  maximum?: number;
  /** Moodle says so in the worksheet, not in the download. */
  markedLate: boolean;
}

export interface Gradebook {
  sheet: Sheet;
  rows: Row[];
  decimalComma: boolean;
}

export interface Filled {
  bytes: Uint8Array;
  filled: number;
  /** Marks that fit no row, or more than one. */
  unmatched: Person[];
  /** Rows that no mark is for. */
  absent: Person[];
  /** Excused or locked. */
  untouched: Person[];
  /** Who had another mark there already, and whose mark was above the maximum. */
  replaced: Person[];
  capped: Person[];
}

function findColumn({ file, rows }: Sheet, wanted: string): { top: number; column: number } {
  const spellings = [
    (text: string): string => text,
    headingKey,
    (text: string): string => headingKey(text.replace(/\s*\(\d+\)$/, "")),
  ];
  for (const spelled of spellings) {
    for (const [top, row] of rows.slice(0, 20).entries()) {
      const columns = [...row.keys()].filter(
        (i) => row[i]?.value && [wanted, headingKey(wanted)].includes(spelled(row[i]?.value ?? "")),
      );
      const [column] = columns;
      if (column === undefined || row.filter(({ value }) => value !== "").length < 2) continue;
      if (columns.length === 1) return { top, column };
      throw new BadInput(
        `${file} has several columns that could be ${quote(wanted)}: ${listed(
          columns.map((i) => quote(row[i]?.value ?? "")),
          "and",
        )}.`,
      );
    }
  }
  const headings = rows.find((row) => row.filter(({ value }) => value !== "").length > 2) ?? [];
  throw new BadInput(
    `${file} has no column called ${quote(wanted)}. It has ${listed(
      headings.slice(0, 40).map(({ value }) => quote(value)),
      "and",
    )}.`,
  );
}

function cellAt(row: readonly Cell[], column: number): Cell {
  const end = row.at(-1)?.end ?? 0;
  return row[column] ?? { value: "", start: end, end, beyond: column - row.length + 1 };
}

/** `idColumn` names the column of ids where the headings are not in English. */
export function readGradebook(path: string, wanted: string, idColumn?: string): Gradebook {
  const sheet = readSheet(path);
  const { top, column } = findColumn(sheet, wanted);
  const keys = (sheet.rows[top] ?? []).map(({ value }) => headingKey(value));
  const body = sheet.rows.slice(top + 1).filter((row) => row.some(({ value }) => value !== ""));
  const isPossible = (row: readonly Cell[]): boolean =>
    row.some(({ value }) => headingKey(value) === "pointspossible");
  const possible = body.find(isPossible)?.[column]?.value;
  // Moodle's worksheet, in any language, begins "Participant 7301" and has the maximum beside the grade.
  const isWorksheet = possible === undefined && body.some((row) => /^\D+\d+$/.test(row[0]?.value ?? ""));
  const columnsOf = (pattern: RegExp): number[] =>
    [...keys.keys()].filter((i) => pattern.test(keys[i] ?? ""));
  const [names, ids] = [columnsOf(NAME), idColumn ? [findColumn(sheet, idColumn).column] : columnsOf(ID)];
  if (isWorksheet && names.length + ids.length === 0) [ids[0], names[0]] = [0, 1];
  if (names.length + ids.length === 0)
    throw new BadInput(`${sheet.file} has no column of students' names or ids. Name it with --id-column.`);
  const maximumColumn = keys.includes("maximumgrade")
    ? keys.indexOf("maximumgrade")
    : isWorksheet
      ? column + 1
      : -1;

  const rows = body.flatMap((row): Row[] => {
    const values = (columns: number[]): string[] => columns.flatMap((i) => row[i]?.value || []);
    const person = {
      name: values(names).join(" "),
      ids: values(ids).map((id) => id.replace(/^\D+ (\d+)$/, "$1")),
    };
    if (isPossible(row) || (person.name === "" && person.ids.length === 0)) return [];
    const cell = cellAt(row, column);
    const locked =
      UNTOUCHABLE.test(cell.value) || /^no$/i.test(row[keys.indexOf("gradecanbechanged")]?.value ?? "");
    const maximum = numberIn(possible ?? row[maximumColumn]?.value ?? "");
    return [
      {
        person,
        cell,
        maximum: locked ? undefined : maximum,
        markedLate: /\blate\b/i.test(row[keys.indexOf("status")]?.value ?? ""),
      },
    ];
  });
  const maximums = [possible ?? "", ...body.map((row) => row[maximumColumn]?.value ?? "")].filter(
    (text) => numberIn(text) !== undefined,
  );
  if (maximums.length === 0)
    throw new BadInput(
      `${sheet.file} gives no maximum for ${quote(wanted)}, under "Points Possible" or "Maximum Grade".`,
    );
  const decimal = [...maximums, ...rows.map(({ cell }) => cell.value)].find((text) =>
    /^\d+[.,]\d+$/.test(text),
  );
  return { sheet, rows, decimalComma: decimal ? decimal.includes(",") : sheet.separator === ";" };
}

export function fillGradebook({ sheet, rows, decimalComma }: Gradebook, marks: readonly Mark[]): Filled {
  const directory = new Directory<Row>();
  for (const row of rows) directory.add(row, row.person);
  const claims = new Map<Row, Mark[]>();
  const unmatched: Person[] = [];
  for (const mark of marks) {
    const [row, ...others] = directory.find(mark.person);
    if (row && others.length === 0) claims.set(row, [...(claims.get(row) ?? []), mark]);
    else unmatched.push(mark.person);
  }
  const changes = new Map<Cell, string>();
  const [untouched, replaced, capped]: [Person[], Person[], Person[]] = [[], [], []];
  for (const [row, claimants] of claims) {
    const hasId = ({ person }: Mark): boolean => person.ids.some((id) => row.person.ids.includes(id));
    const [mark, ...rivals] = claimants.some(hasId) ? claimants.filter(hasId) : claimants;
    unmatched.push(
      ...claimants.filter((claimant) => claimant !== mark || rivals.length > 0).map(({ person }) => person),
    );
    if (!mark || rivals.length > 0 || !isFinal(mark)) continue;
    if (row.maximum === undefined) untouched.push(row.person);
    else {
      // Moodle skips a grade above the maximum.
      const scaled = Math.min(1, (mark.score ?? 0) / (mark.max || 1)) * row.maximum;
      if (Math.abs((numberIn(row.cell.value) ?? scaled) - scaled) > 0.006) replaced.push(row.person);
      if ((mark.score ?? 0) > mark.max) capped.push(row.person);
      changes.set(
        row.cell,
        (Math.round(scaled * 100 + 1e-9) / 100).toFixed(2).replace(".", decimalComma ? "," : "."),
      );
    }
  }
  const absent = rows.filter((row) => !claims.has(row)).map(({ person }) => person);
  return {
    bytes: sheet.edited(changes),
    filled: changes.size,
    unmatched,
    absent,
    untouched,
    replaced,
    capped,
  };
}

/** Gives everyone the other ids that the gradebook knows them by, so that a sheet may use any of them. */
export function introduce(
  { rows }: Gradebook,
  submissions: readonly Submission[],
  members: readonly Person[],
  adjusted: readonly string[],
): void {
  const directory = new Directory<Row>();
  for (const row of rows) directory.add(row, row.person);
  const learn = (person: Person): Row | undefined => {
    const [row, ...others] = directory.find(person);
    if (!row || others.length > 0) return undefined;
    if (row.person.ids.includes(person.name)) person.name = row.person.name || person.name;
    person.ids = [...new Set([...person.ids, ...row.person.ids])];
    return row;
  };
  for (const submission of submissions)
    if (submission.people.map(learn).some((row) => row?.markedLate)) submission.markedLate = true;
  for (const member of members) learn(member);
  const unclear = adjusted.find((student) => directory.find(personCalled(student)).length > 1);
  if (unclear !== undefined)
    throw new BadInput(`The gradebook has more than one ${quote(unclear)}. Give an id in the adjustments.`);
}
