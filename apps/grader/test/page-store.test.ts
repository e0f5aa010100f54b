// The page's queue of changes, against a server that another tab also writes to.
import { expect, test } from "vitest";
import { applyChange, changeFor } from "../src/marks/change.ts";
import { Marker } from "../src/marks/class-marks.ts";
import { NoAnswer } from "../src/page/state/backend.ts";
import { ClassStore } from "../src/page/state/store.ts";
import { assessment, exampleView } from "./example-class.ts";

function changeOf(view, key, points, undo = []) {
  const marks = new Marker(view).markAll().filter(({ student }) => student.key === key);
  return { ...changeFor(view, marks), cells: points ? [{ column: "points", text: points }] : [], undo };
}

const gistOf = ({ decisions }) =>
  decisions.map(({ students, text, undone }) => `${students} ${text}${undone ? " undone" : ""}`);

async function start() {
  const server = {
    view: exampleView({ one: assessment(), two: assessment() }),
    losesAnswers: false,
    apply(change) {
      const after = applyChange(server.view, change, "");
      if (!after.ok) throw new Error(after.error);
      server.view = after.value;
    },
    update: async () => ({ ...server.view, view: server.view, running: [], gradebook: [] }),
    async change(change) {
      server.apply(change);
      if (server.losesAnswers) throw new NoAnswer("Lost.");
      return server.update();
    },
  };
  const store = new ClassStore(server);
  await store.refresh();
  const decide = (...what) => store.decide(changeOf(store.snapshot().view, ...what), store.snapshot().view);
  return { server, store, decide, otherTab: (...what) => server.apply(changeOf(server.view, ...what)) };
}

test("a change shows at once, and is called saved only when it is answered", async () => {
  const { server, store, decide } = await start();
  const saved = decide("one", "1");
  expect([gistOf(store.snapshot().view), gistOf(server.view)]).toEqual([["one 1"], []]);
  expect(store.snapshot()).toMatchObject({ saving: 1, isSaved: false });
  await saved;
  expect(store.snapshot()).toMatchObject({ saving: 0, isSaved: true });
});

test("an undo that waits behind its decision takes back that one, though another tab took its id", async () => {
  const { server, decide, otherTab } = await start();
  otherTab("two", "5");
  expect(await Promise.all([decide("one", "1"), decide("one", "", [1])])).toEqual([true, true]);
  expect(gistOf(server.view)).toEqual(["two 5", "one 1 undone"]);
});

test("a change that waits behind another is refused if a tab decided on its student meanwhile", async () => {
  const { server, store, decide, otherTab } = await start();
  otherTab("two", "5");
  expect(await Promise.all([decide("one", "1"), decide("two", "2")])).toEqual([true, false]);
  expect(gistOf(store.snapshot().view)).toEqual(["two 5", "one 1"]);
  expect(gistOf(server.view)).toEqual(["two 5", "one 1"]);
  expect(store.snapshot().refused).toMatchObject([
    { error: expect.stringContaining("5 added"), canRetry: false },
  ]);
});

test("trying again after a lost answer does not add the points twice", async () => {
  const { server, store, decide } = await start();
  server.losesAnswers = true;
  expect(await decide("one", "1")).toBe(false);
  server.losesAnswers = false;
  await store.refresh();
  expect(await store.retry(store.snapshot().refused[0])).toBe(false);
  expect(gistOf(server.view)).toEqual(["one 1"]);
});
