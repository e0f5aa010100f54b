// The probes of one seed. Most are square, so that a program that mixes up rows and columns is blamed for that once.
import { regionRules } from "@simplecity/engine/region/rules";
import { CODE, type RegionSettings, type Zone } from "@simplecity/engine/region/settings";
import { probeRng, type Rng } from "../../core/rng.ts";
import { regionModel } from "../model.ts";
import type { Grid, Plan } from "../plan.ts";
import { chooseCorners, chooseGrids, contestsShown, needsShown } from "./choose.ts";
import {
  type Band,
  band,
  banded,
  clusters,
  placed,
  setCell,
  singles,
  turned,
  unpowered,
  withBlanks,
} from "./layouts.ts";
import { powerLayouts } from "./power-layouts.ts";
import { type Probe, type ProbeTools, planFor, type RegionProbeSource, type Scale, town } from "./probe.ts";

/**
 * Ways to turn a region, so that growth spreads both in the order in which a program scans cells and against
 * it.
 */
const UPRIGHT = 0;
const UPSIDE_DOWN = 3;
const SIDEWAYS = 5;
const OTHER_SIDE = 6;

class ProbeMaker implements ProbeTools {
  private readonly side: number;
  /** The first set turns its regions one way, and the fresh set another. */
  private readonly ways: readonly number[];

  constructor(
    readonly settings: RegionSettings,
    readonly scale: Scale,
    readonly rng: Rng,
    readonly isFresh: boolean,
  ) {
    this.side = scale.side;
    this.ways = isFresh ? [OTHER_SIDE] : [UPRIGHT, UPSIDE_DOWN];
  }

  all(rules: readonly RegionProbeSource[]): Probe[] {
    const towns = this.towns();
    const once = this.isFresh
      ? []
      : [
          ...this.shapes(),
          {
            ...(towns[0] as Probe),
            name: "the same town again",
            purpose: "repeat" as const,
            baseline: towns[0],
          },
        ];
    return [
      ...towns,
      ...this.timing(),
      ...this.supplies(),
      ...this.power(),
      ...this.blocks(),
      ...this.contests(),
      ...rules.flatMap((rule) => rule.probes?.(this) ?? []),
      ...once,
    ];
  }

  probe(name: string, grid: Grid, more: Partial<Probe> = {}, plan: Partial<Plan> = {}): Probe {
    const limit = this.scale.timeLimit + this.rng.between(0, 9);
    const made = { ...planFor(this.rng, grid, limit), ...plan };
    const draw = (): number[] => planFor(this.rng, grid, limit).corners;
    const corners =
      more.wantsArea && !plan.corners ? chooseCorners(regionModel(this.settings), made, draw) : made.corners;
    return { name, plan: { ...made, corners }, ...more };
  }

  /** Returns this many twelfths of the region's side. */
  private part(twelfths: number): number {
    return Math.round((twelfths * this.side) / 12);
  }

  /** Probes for the totals and pollution. Some end at the time limit, and some because growth stops. */
  private towns(): Probe[] {
    const { rng, side, isFresh } = this;
    const factory = (): Grid =>
      banded(rng, side, [band("residential", 3), "road", "road", band("industrial", 3, 100, 4)]);
    const asked = { wantsArea: true };
    const cut = (way: number): Probe =>
      this.probe("a town that is still growing", turned(town(rng, side, 90), way), asked, {
        timeLimit: rng.between(5, 6),
      });
    return [
      this.probe("a town", turned(town(rng, side, 90), isFresh ? UPSIDE_DOWN : UPRIGHT), asked),
      ...(isFresh ? [OTHER_SIDE, UPRIGHT] : [SIDEWAYS, UPSIDE_DOWN]).map(cut),
      this.probe("industry among roads", turned(factory(), isFresh ? SIDEWAYS : UPRIGHT), asked),
      this.probe("industry among blanks", withBlanks(factory(), rng), { purpose: "blanks" }),
    ];
  }

  private timing(): Probe[] {
    const { rng, side } = this;
    const bands = [
      band("residential", side - 4),
      "road",
      band("industrial", 1, 100, 4),
      "road",
      band("commercial", 1, 100, 2),
    ] as const;
    // Growth spreads against the scanning order, so that it takes many steps even in a program that grows cells
    // in place.
    const baseline = this.probe("a long run", turned(banded(rng, side, bands), UPSIDE_DOWN));
    const timed = ([timeLimit = 0, refreshRate = 1]: readonly number[]): Probe =>
      this.probe(
        `a limit of ${timeLimit} and a rate of ${refreshRate}`,
        baseline.plan.grid,
        { purpose: "timing", baseline },
        { timeLimit, refreshRate },
      );
    const long = baseline.plan.timeLimit;
    const settings = this.isFresh
      ? [
          [2, 1],
          [12, 3],
        ]
      : [
          [3, 1],
          [8, 2],
          [4, 5],
          [long, 29],
        ];
    return [baseline, ...settings.map(timed)];
  }

  private supplies(): Probe[] {
    const { industrial, commercial } = this.settings.zones;
    const jobs = Math.max(1, industrial.workers);
    const few = (
      name: string,
      homes: number,
      factories: number,
      shops: number,
      homeColumns = 0,
      way = this.ways[0],
    ): Probe => {
      const counts = { residential: homes, industrial: factories, commercial: shops };
      return this.probe(name, turned(singles(this.rng, this.side, counts, homeColumns), way as number));
    };
    const goodsEach = Math.max(1, commercial.goods);
    return [
      few("a worker to spare", 2 * jobs + jobs - 1, 5, 0),
      few("few goods", 0, 2 * goodsEach, 6, this.side - 3),
      few("few workers for shops", 2 * goodsEach * jobs + commercial.workers, 2 * goodsEach, this.part(3.5)),
      few("shops and industry compete", 0, 12, 8, this.isFresh ? 6 : 4),
      ...(this.isFresh
        ? [few("too few homes", jobs - 1, 3, 3)]
        : [
            few("no homes", 0, 3, 3),
            few("no industry", 4, 0, 3),
            few("just enough workers", 2 * jobs, 4, 0),
            few("shops and industry compete", 0, 12, 8, 5, UPSIDE_DOWN),
          ]),
    ];
  }

  private power(): Probe[] {
    return [
      this.probe("cells with no power", turned(unpowered(this.side), this.ways[0] as number)),
      ...powerLayouts(this.rng, this.side, !this.isFresh).map((grid) =>
        this.probe("cells with one source of power", grid),
      ),
    ];
  }

  private chosen(
    name: string,
    bands: (percent: number) => Band[],
    situationsOf: (grid: Grid) => string[],
  ): Probe[] {
    const makers = this.ways.map(
      (way) => () => turned(banded(this.rng, this.side, bands(this.rng.between(70, 100))), way),
    );
    return chooseGrids(makers, situationsOf).map((grid) => this.probe(name, grid));
  }

  /** Zones with all the supplies that they need, so that only neighbors hold a cell back. */
  private blocks(): Probe[] {
    const rules = regionRules(this.settings);
    const { side } = this;
    const block = (name: string, zone: Zone, bands: (percent: number) => Band[]): Probe[] =>
      this.chosen(`a block of ${name}`, bands, (grid) => needsShown(rules, grid, zone));
    const homes = band("residential", side);
    return [
      this.probe("small groups of businesses", turned(clusters(side), this.ways[0] as number)),
      ...block("homes", "residential", (percent) => [band("residential", side, 85 + percent / 6.7)]),
      ...block("industry", "industrial", (percent) => [
        band("industrial", this.part(4), percent, this.part(6)),
        "line",
        homes,
      ]),
      ...block("shops", "commercial", (percent) => [
        band("commercial", this.part(3), percent, this.part(5)),
        "road",
        band("industrial", this.part(2), 100, this.part(8)),
        "line",
        homes,
      ]),
    ];
  }

  /** Probes with more ready cells than supplies, step after step, to test the order of growth. */
  private contests(): Probe[] {
    const rules = regionRules(this.settings);
    const contest = (name: string, zone: Zone, bands: (percent: number) => Band[]): Probe[] =>
      this.chosen(name, bands, (grid) => contestsShown(rules, grid, zone));
    return [
      ...contest("industry short of workers", "industrial", (percent) => [
        band("residential", 2),
        "road",
        band("industrial", this.part(3), percent, this.part(5)),
        "line",
        band("industrial", this.part(3), percent, this.part(6)),
      ]),
      ...contest("shops short of goods", "commercial", (percent) => [
        band("residential", 2),
        "road",
        band("industrial", 1),
        "road",
        band("commercial", this.part(2), percent, this.part(6)),
        "line",
        band("commercial", this.part(3), percent, this.part(5)),
      ]),
    ];
  }

  private shapes(): Probe[] {
    const small = banded(this.rng, 6, [band("residential", 3), "line", band("industrial", 2, 100, 2)]);
    for (const x of [4, 5]) for (const y of [4, 5]) setCell(small, { x, y }, CODE.commercial);
    // A road all round keeps the town from the edges, so that only the region's shape differs from the
    // baseline's.
    const within = (width: number, height: number): Grid =>
      placed(small, { x: width - 7, y: height - 7 }, width, height);
    const limit = { timeLimit: 9 };
    const baseline = this.probe(
      "a town in a square",
      within(this.side, this.side),
      { wantsArea: true },
      limit,
    );
    const shaped = (width: number, height: number): Probe =>
      this.probe(
        `a region ${width} wide and ${height} high`,
        within(width, height),
        { purpose: "shape", baseline, wantsArea: true },
        { ...limit, corners: [1, 1, width - 1, height - 1] },
      );
    const long = this.rng.between(17, 20);
    return [baseline, shaped(long, 8), shaped(8, long), shaped(long + 14, long + 14)];
  }
}

export function probesOf(
  settings: RegionSettings,
  seed: number,
  scale: Scale,
  isFresh: boolean,
  rules: readonly RegionProbeSource[] = [],
): Probe[] {
  return new ProbeMaker(settings, scale, probeRng(seed, isFresh), isFresh).all(rules);
}
