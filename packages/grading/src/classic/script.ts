import { encodeText } from "@simplecity/common/encoding";
import { applyToCity, canAfford } from "@simplecity/engine/classic/actions";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import { BUILDINGS, type Building, buildingCode } from "@simplecity/engine/classic/settings";
import { type City, type ClassicRules, copyCity, startCity } from "@simplecity/engine/classic/state";
import type { Point } from "@simplecity/engine/core/grid";
import type { TestInput } from "../core/program.ts";

/** Builds a transcript. It plays each command on a city, so that it knows which prompts will come. */
export class TranscriptBuilder {
  private readonly lines: string[] = [];
  private readonly files = new Map<string, Uint8Array>();

  private constructor(readonly city: City) {}

  /** `refused` is typed first, for the menu or the size prompt to refuse. */
  static fresh(
    rules: ClassicRules,
    size: number,
    refused: { menu?: string[]; size?: number[] } = {},
  ): TranscriptBuilder {
    return new TranscriptBuilder(startCity({ size }, rules)).type(
      ...(refused.menu ?? []),
      "1",
      ...(refused.size ?? []).map(String),
      String(size),
    );
  }

  static loading(city: City, name: string): TranscriptBuilder {
    const script = new TranscriptBuilder(copyCity(city)).type("2", name);
    script.files.set(name, encodeText(makeCityFile(city)));
    return script;
  }

  type(...lines: string[]): this {
    this.lines.push(...lines);
    return this;
  }

  /** `refused` coordinates are typed before the real ones. */
  build(building: Building, { x, y }: Point, refused: readonly string[] = []): this {
    this.type("1", String(buildingCode(building)));
    if (!canAfford(this.city, building)) return this;
    applyToCity(this.city, { type: "build", building, x, y });
    return this.type(...refused, `${x} ${y}`);
  }

  demolish({ x, y }: Point): this {
    applyToCity(this.city, { type: "demolish", x, y });
    return this.type("2", `${x} ${y}`);
  }

  info({ x, y }: Point, length: "short" | "long" | "both" = "both"): this {
    return this.type(
      ...(length === "long" ? [] : ["3", `${x} ${y}`]),
      ...(length === "short" ? [] : ["4", `${x} ${y}`]),
    );
  }

  status(): this {
    return this.type("5");
  }

  map(): this {
    return this.type("6");
  }

  /** Plays some turns, with a status after each, so that a wrong turn shows at once. */
  turns(count = 1): this {
    for (let i = 0; i < count; i++) {
      applyToCity(this.city, { type: "turn" });
      this.type("7").status();
    }
    return this;
  }

  save(name: string): this {
    return this.type("8", name);
  }

  get built(): Point[] {
    const { size, codes } = this.city;
    return [...codes.keys()]
      .filter((cell) => codes[cell])
      .map((cell) => ({ x: cell % size, y: Math.floor(cell / size) }));
  }

  get affordable(): Building[] {
    return BUILDINGS.filter((building) => canAfford(this.city, building));
  }

  quit(): TestInput {
    return { stdin: encodeText(`${[...this.lines, "9"].join("\n")}\n`), files: this.files };
  }
}
