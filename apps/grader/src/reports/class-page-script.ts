// The half of the class page's script that draws the table and one student's work. It follows `DECISIONS_SCRIPT`.

export const VIEW_SCRIPT: string = `
const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const dialog = $("dialog");
const max = items.reduce((sum, item) => sum + item.max, 0);
// Rows are drawn a few thousand cells at a time, so that a large class opens at once.
const PAGE_ROWS = Math.max(20, Math.floor(2000 / (items.length + 3)));
const components = [...new Set(items.map((item) => item.component))];
const columnsOf = (component) => items.flatMap((item, i) => (item.component === component ? i : []));
const columns = components.flatMap(columnsOf);
const starts = new Set(components.map((component) => columnsOf(component)[0]));
let [rowsShown, listed, onlyItem, current] = [PAGE_ROWS, students];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function withData(made, data) {
  Object.assign(made.dataset, data);
  return made;
}

function drawHead() {
  const groups = components.map((name) => element("th", { colSpan: columnsOf(name).length }, name));
  const rules = columns.map((item) =>
    element("th", {}, withData(element("button", { title: "Show who lost points here" }, items[item].id), { item })),
  );
  const leading = ["Student", "Mark", ""].map((text) => element("th", { rowSpan: 2 }, text));
  $(".grid thead").append(element("tr", {}, ...leading, ...groups), element("tr", {}, ...rules));
}

function rowOf(student) {
  const cells = columns.map((i) => {
    const award = awardOf(student, items[i]);
    const [kind, label] = award === undefined ? kinds[student.kinds[i]] : kinds.at(-1);
    const score = scoreText(award ?? student.scores[i]);
    const title = items[i].id + ": " + label + ", " + score + " of " + scoreText(items[i].max);
    const text = { right: "\\u2713", wrong: "\\u2717", missing: "\\u2013", unjudged: "?" }[kind] ?? score;
    return withData(element("td", { className: kind + (starts.has(i) ? " start" : ""), title }, text), { at: i });
  });
  const [score, state] = [scoreOf(student), stateOf(student)];
  const mark = score === undefined ? "" : state === "to decide" ? "(" + scoreText(score) + ")" : scoreText(score);
  const group = student.group ? element("span", { className: "quiet" }, " " + student.group) : "";
  const row = element(
    "tr",
    {},
    element("th", { scope: "row" }, element("button", {}, student.name), group),
    element("td", { className: "total" }, mark),
    element("td", { className: "state" }, element("span", { className: state === "to decide" ? "tag part" : "" }, state)),
    ...cells,
  );
  return withData(row, { student: students.indexOf(student) });
}

function drawTable() {
  const wanted = $("#search").value.trim().toLowerCase();
  const sign = { name: 0, low: 1, high: -1 }[$("#order").value];
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  listed = students
    .filter(({ name, handle, group = "" }) => [name, handle, group].some((text) => text.toLowerCase().includes(wanted)))
    .filter((student) => onlyItem === undefined || ["wrong", "part", "missing"].includes(kinds[student.kinds[onlyItem]][0]))
    .sort((a, b) => sign * ((scoreOf(a) ?? -1) - (scoreOf(b) ?? -1)) || byName(a.name, b.name));
  $(".grid tbody").replaceChildren(...listed.slice(0, rowsShown).map(rowOf));
  $("#more").hidden = listed.length <= rowsShown;
  $("#more").textContent = "Show more (" + (listed.length - rowsShown) + " left)";
  $("#only").hidden = onlyItem === undefined;
  $("#only").textContent = "Wrong in " + items[onlyItem]?.id + ": show everyone";
}

const waiting = () => students.filter((student) => stateOf(student) === "to decide");

function drawClass() {
  for (const chip of all(".chip")) {
    const student = students[chip.dataset.student];
    chip.className = "chip" + (stateOf(student) === "to decide" ? " held" : isEdited(student) ? " decided" : "");
  }
  const held = students.filter((student) => student.isHeld).length;
  $("#waiting").textContent = held > 0 ? waiting().length + " of " + held + " left" : "";
  const changed = students.filter(isEdited).length;
  $("#changes").textContent =
    changed === 0
      ? ""
      : "Decisions for " + changed + (changed === 1 ? " student" : " students") +
        " are not in the marks yet. Download them, and grade again with --adjust adjustments.csv." +
        (isKept ? "" : " This browser cannot keep them once the page is closed.");
  drawTable();
}

function drawMark() {
  const score = scoreOf(current);
  const mark = score === undefined ? "No mark yet" : scoreText(score) + " of " + scoreText(max);
  $("#mark").textContent = [mark, stateOf(current)].filter(Boolean).join(", ");
  $("#accept span").textContent = "Accept the mark of " + scoreText(score ?? earnedBy(current));
  for (const choice of all(".choice"))
    choice.ariaPressed = fieldsOfChoice(current, choice.dataset).every(([field, value]) => ownField(current, field) === value);
  $("#undo").disabled = !isEdited(current);
  $("#to-group").disabled = !isEdited(current);
  $("#next-held").disabled = !waiting().some((student) => student !== current);
}

function fillFields() {
  for (const input of all("dialog [name]")) {
    const value = ownField(current, input.name);
    if (input.type === "checkbox") input.checked = fieldOf(current, input.name) !== "";
    else input.value = value === "all" && input.max ? scoreText(Number(input.max)) : value;
    input.dataset.example ??= input.placeholder;
    input.placeholder = current.shared[input.name] ?? input.dataset.example;
  }
  drawMark();
}

async function workOf(student) {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const packed = atob($("#blob-" + students.indexOf(student)).textContent);
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

async function show(student, item) {
  const work = await workOf(student);
  current = student;
  // The grader wrote this markup, and escaped all that came from a student.
  $("#work").innerHTML = work;
  for (const place of all("[data-run]")) place.append($("#run-" + place.dataset.run + " .run").cloneNode(true));
  $("#name").textContent = student.name + (student.group ? " (" + student.group + ")" : "");
  const isAcceptable = student.needsAccepting || student.toAward.length > 0;
  $("#accept").hidden = !(isAcceptable && student.status !== "grader-error") && !student.own.accept;
  $("#to-group").hidden = !student.group;
  const place = listed.indexOf(student);
  $("#previous").disabled = place <= 0;
  $("#next").disabled = place === listed.length - 1;
  fillFields();
  if (!dialog.open) dialog.showModal();
  $("#work").focus();
  $("#work").scrollTop = 0;
  const target = $("#item-" + item);
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView();
}

function decide(change) {
  change();
  save();
  drawMark();
}

function answerWith(choice) {
  if (choice.answer !== undefined)
    decide(() => {
      for (const [field, value] of fieldsOfChoice(current, choice)) setField(current, field, value);
    });
  fillFields();
  const input = $("aside [name=" + choice.column + "]");
  input?.closest("details")?.setAttribute("open", "");
  if (choice.answer === undefined) input?.focus();
}

const ACTIONS = {
  close: () => dialog.close(),
  previous: () => show(listed[listed.indexOf(current) - 1], onlyItem),
  next: () => show(listed[listed.indexOf(current) + 1], onlyItem),
  "next-held": () => show(waiting().find((each) => students.indexOf(each) > students.indexOf(current)) ?? waiting()[0]),
  undo() {
    decide(() => edits.delete(current.handle));
    fillFields();
  },
  "to-group"() {
    const changed = Object.entries(edits.get(current.handle));
    decide(() => {
      for (const member of students.filter(({ group }) => group === current.group))
        for (const [field, value] of changed) setField(member, field, value);
    });
    $("#to-group").disabled = true;
  },
  more() {
    rowsShown += 4 * PAGE_ROWS;
    drawTable();
  },
  only() {
    onlyItem = undefined;
    drawTable();
  },
  download() {
    const href = URL.createObjectURL(new Blob([sheetText()], { type: "text/csv" }));
    element("a", { href, download: "adjustments.csv" }).click();
  },
};

document.addEventListener("click", ({ target }) => {
  const { item, all: field, at, column } = target.dataset;
  const row = target.closest("[data-student]");
  if (Object.hasOwn(ACTIONS, target.id)) ACTIONS[target.id]();
  else if (row) show(students[row.dataset.student], at ?? onlyItem);
  else if (column) answerWith(target.dataset);
  else if (field) {
    decide(() => setField(current, field, "all"));
    fillFields();
  } else if (item) {
    onlyItem = Number(item);
    drawTable();
    $("#class").scrollIntoView();
  }
});

dialog.addEventListener("input", ({ target }) => {
  const typed = target.type === "number" && target.value !== "" ? String(target.valueAsNumber) : target.value.trim();
  const value = target.type === "checkbox" ? (target.checked ? "yes" : "") : target.name === "comment" ? typed.replace(/\\s+/g, " ") : typed;
  // A number out of range is no decision, and neither is the first digit of it.
  decide(() => setField(current, target.name, target.validity.valid ? value : (current.own[target.name] ?? "")));
  if (!target.validity.valid && !target.validity.badInput) target.reportValidity();
});
dialog.addEventListener("close", drawClass);
for (const control of all("#search, #order")) control.addEventListener("input", drawTable);

// Another tab may have the same report open.
addEventListener("storage", ({ key }) => {
  if (key !== STORE) return;
  load();
  drawClass();
  if (dialog.open) fillFields();
});

load();
save();
drawHead();
drawClass();
`;
