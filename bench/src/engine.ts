import { encodeText } from "@simplecity/common/encoding";
import { orRefuse } from "@simplecity/common/node/command";
import { type History, harbor, newGame, openFile, previewMove } from "@simplecity/engine";
import { fullClassicCity, spreadingRegion } from "./cities.ts";
import { type Figure, medianOf, milliseconds } from "./measure.ts";

function opened(text: string): History {
  return orRefuse(openFile(encodeText(text), "city")).history;
}

function must(history: History, ...actions: unknown[]): void {
  const refusal = history.perform(actions);
  if (refusal) throw new Error(refusal.reason);
}

/** Every square but one built on, with all its mines and depots on one road network. */
function fullHarbor(): History {
  const history = orRefuse(newGame(harbor, {}, { ...harbor.standard, startingCoal: 1e8 }));
  const kinds = ["mine", "port", "condos", "mine", "factory", "market"];
  for (let square = 1; square < 256; square++) {
    const at = { x: square % 16, y: square >> 4 };
    const isRoad = at.y % 3 === 1 || at.x === 8;
    must(
      history,
      isRoad ? { type: "road", sides: "nesw", ...at } : { type: "build", kind: kinds[square % 6], ...at },
    );
  }
  return history;
}

function preview(name: string, { game, state }: History, action: unknown): Figure {
  const hundred = medianOf(21, () => {
    for (let i = 0; i < 100; i++)
      if (previewMove(game, state, [action]).refusal) throw new Error("The move was refused.");
  });
  return { work: `a preview on a full ${name} map`, value: hundred / 100, unit: "ms", most: 1 };
}

/** The slowest of 200 jumps about a game that repeats these actions. */
function seek(name: string, history: History, cycle: unknown[]): Figure {
  for (let i = 0; history.length < 10_000; i++) must(history, cycle[i % cycle.length]);
  const times = Array.from({ length: 220 }, (_, i) =>
    milliseconds(() => history.seek((i * 7919) % history.length)),
  );
  return {
    work: `the slowest seek in 10,000 actions of ${name}`,
    value: Math.max(...times.slice(20)),
    unit: "ms",
    most: 20,
  };
}

function historyMemory(): Figure {
  const used = (): number => {
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const before = used();
  const history = opened(spreadingRegion(256));
  for (let i = 0; i < 1000; i++) {
    const paint = {
      type: "paint",
      cell: "residential",
      x: 3 + 8 * (i % 31),
      y: 2 + 8 * Math.floor(i / 31),
      width: 2,
      height: 2,
    };
    if (i % 2 === 1 || history.perform([history.game.nextTurn]))
      must(history, { ...paint, y: paint.y % 256, cell: i > 991 ? "road" : paint.cell });
  }
  const value = used() - before;
  return { work: `${history.length} steps of history on a 256 by 256 region`, value, unit: "MB", most: 100 };
}

export async function engine(): Promise<Figure[]> {
  const turn = { type: "turn" };
  const corner = { x: 0, y: 0 };
  const classic = opened(fullClassicCity(20));
  must(classic, { type: "demolish", ...corner });
  const house = { type: "build", building: "house", ...corner };
  const paint = { type: "paint", ...corner, width: 6, height: 6 };
  return [
    preview("classic", classic, house),
    preview("harbor", fullHarbor(), { type: "build", kind: "mine", ...corner }),
    seek("classic", classic, [house, turn, { type: "demolish", ...corner }, turn]),
    seek("harbor", fullHarbor(), [{ type: "rotate", x: 8, y: 8 }, turn]),
    seek("a 64 by 64 region", opened(spreadingRegion(64)), [
      { ...paint, cell: "residential" },
      { ...paint, cell: "powerLine", width: 1 },
      turn,
      turn,
      { ...paint, cell: "empty" },
    ]),
    historyMemory(),
  ];
}
