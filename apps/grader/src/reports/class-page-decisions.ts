// The half of the class page's script that keeps the staff's decisions and writes them as a sheet.
// It runs in the browser, on the `PageData` in the page.

export const DECISIONS_SCRIPT: string = String.raw`
const { kinds, items, students, sheet } = JSON.parse(document.getElementById("data").textContent);
const STORE = "simplecity-report:" + location.pathname;
const RERUN_FIELDS = ["answer", "form", "input", "build", "run", "timeout", "handed_in", "extension"];
const scoreText = (score) => String(Number(score.toFixed(2)));

// By handle, the fields that differ from the sheet that the class was graded with.
let edits = new Map();
let isKept = true;

function setField(student, field, value) {
  const own = { ...edits.get(student.handle), [field]: value };
  if (value === (student.own[field] ?? "")) delete own[field];
  if (Object.keys(own).length > 0) edits.set(student.handle, own);
  else edits.delete(student.handle);
}

function save() {
  try {
    localStorage.setItem(STORE, JSON.stringify([...edits]));
  } catch {
    isKept = false;
  }
}

// What has reached the sheet since it was decided is no longer a change.
function load() {
  try {
    edits = new Map(JSON.parse(localStorage.getItem(STORE)));
  } catch {
    isKept = false;
  }
  for (const student of students)
    for (const [field, value] of Object.entries(edits.get(student.handle) ?? {})) setField(student, field, value);
}

const isEdited = (student) => edits.has(student.handle);
const ownField = (student, field) => edits.get(student.handle)?.[field] ?? student.own[field] ?? "";
const fieldOf = (student, field) => ownField(student, field) || (student.shared[field] ?? "");

function awardOf(student, { id, max }) {
  const given = fieldOf(student, "award:" + id);
  return given === "" ? undefined : given === "all" ? max : Math.min(max, Number(given));
}

const earnedBy = (student) => items.reduce((sum, item, i) => sum + (awardOf(student, item) ?? student.scores[i]), 0);

// The mark that the next run will give, if the program does as it did.
function scoreOf(student) {
  if (!isEdited(student)) return student.score ?? student.provisional;
  if (fieldOf(student, "score") !== "") return Number(fieldOf(student, "score"));
  if (student.score === undefined && student.provisional === undefined && !fieldOf(student, "accept")) return undefined;
  const points = Number(ownField(student, "points")) + Number(student.shared.points ?? 0);
  return Math.max(0, earnedBy(student) - student.penalty + points);
}

function stateOf(student) {
  if (!student.isHeld) return isEdited(student) ? "changed" : student.status === "build-error" ? "did not build" : "";
  if (fieldOf(student, "score") !== "") return "decided";
  if (RERUN_FIELDS.some((field) => field in (edits.get(student.handle) ?? {}))) return "to grade again";
  const isAwarded = student.toAward.every((id) => fieldOf(student, "award:" + id) !== "");
  const isAccepted = (!student.needsAccepting && isAwarded) || (fieldOf(student, "accept") && student.status !== "grader-error");
  const isMarked = items.every((item) => !item.isByHand || awardOf(student, item) !== undefined);
  return isEdited(student) && isAccepted && isMarked ? "decided" : "to decide";
}

// The fields that picking a choice sets. Awards and answers are words, which join those given before.
function fieldsOfChoice(student, { column, answer }) {
  const pairs = (text) => text.split(/\s+/).filter(Boolean).map((word) => word.split("="));
  if (column === "award") return pairs(answer).map(([id, points = "all"]) => ["award:" + id, points]);
  if (column !== "answer") return [[column, answer]];
  const answers = new Map([...pairs(ownField(student, column)), ...pairs(answer)]);
  return [[column, [...answers].map(([name, value]) => (value ? name + "=" + value : name)).join(" ")]];
}

// A changed field moves from the student's own rows to a new last row, since comments and points add up.
function sheetRows() {
  const rows = sheet.map((row) => ({ ...row }));
  for (const student of students.filter(isEdited)) {
    const changed = edits.get(student.handle);
    const row = { student: student.handle };
    for (const field of Object.keys(changed)) row[field.split(":")[0]] = changed[field];
    if ("award" in row)
      row.award = Object.entries({ ...student.own, ...changed })
        .filter(([field, value]) => field.startsWith("award:") && value !== "")
        .map(([field, value]) => field.slice("award:".length) + (value === "all" ? "" : "=" + value))
        .join(" ");
    for (const place of student.rows)
      for (const heading of Object.keys(row)) if (heading !== "student") delete rows[place][heading];
    rows.push(row);
  }
  return rows.filter((row) => Object.entries(row).some(([heading, text]) => heading !== "student" && text !== ""));
}

// An apostrophe keeps a spreadsheet from taking text for a formula.
function csvCell(value = "") {
  const text = /^[=+\-@]/.test(value.trim()) && !/^-[\d.]+$/.test(value) ? "'" + value.trim() : value.trim();
  return /[",;\t\r\n]/.test(text) ? '"' + text.replaceAll('"', '""') + '"' : text;
}

function sheetText() {
  const rows = sheetRows();
  const headings = [...new Set(["student", "score", "award", "accept", "comment", ...rows.flatMap(Object.keys)])];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading]))];
  return "\ufeff" + lines.map((cells) => cells.map((cell) => csvCell(cell)).join(",") + "\r\n").join("");
}
`;
