import { orRefuse } from "@simplecity/common/node/command";
import { newGame } from "@simplecity/engine";
import { ISLAND_GAME, RoundController } from "@simplecity/engine/islands";
import { type Figure, median, medianOf } from "./measure.ts";

const ISLANDS = 12;

/** Plays an island greedily through all its rounds, and times the whole view, ghosts included, before each piece. */
function viewTimes(seed: number): number[] {
  const standard = ISLAND_GAME.standard as { targets: number[] };
  const history = orRefuse(
    newGame(ISLAND_GAME, { seed }, { ...standard, targets: standard.targets.map(() => 0) }),
  );
  const controller = new RoundController(history);
  const times: number[] = [];
  while (!controller.screen().ending) {
    const { stage, cards, packs, cells, tool } = controller.screen();
    if (stage === "card") controller.pickCard(cards[0]?.id ?? "");
    else if (stage === "pack") controller.pickPack(packs[0]?.id ?? "");
    else if (stage === "place") {
      times.push(medianOf(3, () => ISLAND_GAME.rounds.view(ISLAND_GAME.copy(history.state), tool)));
      const best = cells.find(({ ghost }) => ghost?.isBest) ?? cells.find(({ isFree }) => isFree);
      if (!best) throw new Error("There is no free cell.");
      controller.point(best);
      controller.use();
    } else {
      controller.command("build");
      controller.skip();
    }
  }
  return times;
}

export async function islands(): Promise<Figure[]> {
  const times = Array.from({ length: ISLANDS }, (_, i) => viewTimes(i + 1)).flat();
  return [
    {
      work: "what a piece would add on every free cell, at the slowest turn",
      value: Math.max(...times),
      unit: "ms",
      most: 16,
      basis: `the median of ${times.length} turns is ${median(times).toPrecision(2)} ms`,
    },
  ];
}
