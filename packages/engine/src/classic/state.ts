import type { Point } from "../core/grid.ts";
import { BUILDINGS, type Building, type ClassicSettings } from "./settings.ts";

/** A part of a turn. */
type Phase = (city: City) => void;

/** The game's rules as separate functions, so that the grading can replace any one of them with a mistake. */
export interface ClassicRules {
  settings: ClassicSettings;
  firstTurn: number;
  /** The steps from a cell to its neighbors. */
  directions: readonly Point[];
  /** Returns the cell at this position, or undefined if it is off the grid. */
  onGrid(at: Point, size: number): Point | undefined;
  canAfford(budget: number, cost: number): boolean;
  refund(cost: number): number;
  healthShare(growth: number, healthNeighbors: number): number;
  capacity(base: number, homeNeighbors: number): number;
  /** A home's appeal is what the city's growth rate is multiplied by to get the home's growth. */
  appeal(healthNeighbors: number, goldMineNeighbors: number): number;
  divide(dividend: number, divisor: number): number;
  /** A home's growth before its quota limits it. */
  pressure(rate: number, appeal: number, rules: ClassicRules): number;
  withinQuota(pressure: number, quota: number): number;
  atLeastEmpty(population: number): number;
  atMostFull(population: number, capacity: number): number;
  earn: Phase;
  grow: Phase;
  phases: readonly ("earn" | "grow")[];
  /** Returns the cell that is at this index in a save file. */
  savedCell(place: number, size: number): Point;
}

/** The figures that depend only on where the buildings stand, and not on the population. */
export interface Survey {
  homes: number[];
  /** For each cell: what a health building adds, a mine's multiplier, or a home's capacity. */
  strength: number[];
  appeal: number[];
  /** For each home: the sum of the multipliers of the mines beside it. */
  mined: number[];
  health: number;
  multipliers: number;
  capacity: number;
}

export interface City {
  readonly rules: ClassicRules;
  readonly size: number;
  budget: number;
  turn: number;
  /** The turn on which the goal was first reached. The course's file does not keep it. */
  wonOn?: number;
  /** Building codes, row by row; 0 is empty. */
  readonly codes: Uint8Array;
  readonly people: Float64Array;
  /** A cache. It is cleared whenever a building is built or demolished. */
  survey?: Survey;
}

export interface ClassicSetup {
  size: number;
}

export function startCity({ size }: ClassicSetup, rules: ClassicRules): City {
  return {
    rules,
    size,
    budget: rules.settings.startingBudget,
    turn: rules.firstTurn,
    wonOn: undefined,
    codes: new Uint8Array(size * size),
    people: new Float64Array(size * size),
    survey: undefined,
  };
}

export function copyCity(city: City): City {
  return { ...city, codes: city.codes.slice(), people: city.people.slice() };
}

export function cellAt(city: City, { x, y }: Point): number {
  return y * city.size + x;
}

export function pointOf(city: City, cell: number): Point {
  return { x: cell % city.size, y: Math.floor(cell / city.size) };
}

export function buildingIn(city: City, cell: number): Building | undefined {
  const code = city.codes[cell];
  return code ? BUILDINGS[code - 1] : undefined;
}
