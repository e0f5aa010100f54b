import { encodeText } from "@simplecity/common/encoding";
import { orRefuse } from "@simplecity/common/node/command";
import { openFile } from "@simplecity/engine";
import { fullClassicCity, mixedBlocks, spreadingRegion } from "./cities.ts";
import {
  type Figure,
  GAME,
  GRADER,
  median,
  medianOf,
  peakMegabytes,
  REPORT_MEMORY,
  scratchFolder,
  timeNode,
} from "./measure.ts";

function startUp(): Figure[] {
  const transcript = "1 10 1 5 0 0 1 1 0 1 1 3 1 0 7 7 5 6 9\n";
  const folder = scratchFolder({ "moves.txt": transcript });
  const calls = [
    ["-e", "0"],
    [GAME, "--plain"],
    [GRADER, "replay", "moves.txt"],
  ];
  // Taken in turns, so that a busy moment slows all three alike.
  const rounds = Array.from({ length: 31 }, () => calls.map((args) => timeNode(args, folder, transcript).ms));
  const [node = 0, ...times] = calls.map((_, i) => median(rounds.map((round) => round[i] ?? 0)));
  return ["--plain", "replay"].map((name, i) => ({
    work: `a short transcript through ${name}`,
    value: (times[i] ?? 0) / node,
    unit: "x node -e 0",
    most: 2,
    basis: `${times[i]?.toFixed(0)} ms over ${node.toFixed(0)} ms`,
  }));
}

function classicTurn(): Figure {
  const { game, state } = orRefuse(openFile(encodeText(fullClassicCity(20)), "city")).history;
  const thousandTurns = medianOf(51, () => {
    for (let turn = 0; turn < 1000; turn++) {
      if (game.apply(state, game.nextTurn)) throw new Error("A turn was refused.");
    }
  });
  return { work: "classic, one turn of a full 20 by 20 city", value: thousandTurns, unit: "µs", most: 20 };
}

function classicReplay(): Figure {
  const turns = 20_000;
  const folder = scratchFolder({
    city: fullClassicCity(20),
    "moves.txt": `2\ncity\n${"7\n".repeat(turns)}9\n`,
  });
  const ms = median([1, 2, 3, 4, 5].map(() => timeNode([GRADER, "replay", "moves.txt"], folder).ms));
  return {
    work: "the same, 20,000 times through the whole of replay",
    value: (1000 * ms) / turns,
    unit: "µs a turn",
    most: 30,
  };
}

function runRegion(layout: string): { ms: number; megabytes: number } {
  const config = "region.csv\n1000000\n1000000\n";
  const folder = scratchFolder({ "config.txt": config, "region.csv": layout });
  const args = [...REPORT_MEMORY, GAME, "--game", "region"];
  const runs = [1, 2, 3].map(() => timeNode(args, folder, "config.txt\n0 0 9 9\n"));
  return {
    ms: median(runs.map(({ ms }) => ms)),
    megabytes: Math.max(...runs.map((run) => peakMegabytes(run.stderr))),
  };
}

function largeRegion(name: string, layout: (side: number) => string): Figure[] {
  const small = runRegion(layout(1024));
  const large = runRegion(layout(3238));
  return [
    { work: `region 1024 by 1024, ${name}`, value: small.ms / 1000, unit: "s", most: 1.5 },
    { work: `region 1024 by 1024, ${name}: memory`, value: small.megabytes, unit: "MB", most: 200 },
    {
      work: `region with ten times the cells, ${name}`,
      value: large.ms / small.ms,
      unit: "x as long",
      most: 15,
      basis: `${(large.ms / 1000).toFixed(1)} s, ${large.megabytes.toFixed(0)} MB`,
    },
  ];
}

export async function dialogues(): Promise<Figure[]> {
  return [
    ...startUp(),
    classicTurn(),
    classicReplay(),
    ...largeRegion("mixed blocks", mixedBlocks),
    ...largeRegion("spreading", spreadingRegion),
  ];
}
