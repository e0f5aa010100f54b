// A list to choose from, beside a picture of what is chosen.
import { clamp } from "@simplecity/common/numbers";
import type { Game, Size } from "@simplecity/engine";
import type { App } from "../app.ts";
import { thumbnail } from "../draw/overview.ts";
import { type Pane, padded, type Row, span, wrapped } from "../draw/text.ts";
import { BOLD, CHOSEN, DIM, filled } from "../draw/theme.ts";
import { centered, type KeyHint, keyHints } from "../draw/widgets.ts";
import type { MouseEvent } from "../terminal/keys.ts";

const LIST_WIDTH = 42;
const MOST_WIDTH = 110;
const MOST_HEIGHT = 32;

export interface MenuItem {
  /** Starts a new group. */
  heading?: string;
  label: string;
  detail?: string;
  about?: string;
  city?: () => { game: Game; state: unknown } | undefined;
  choose(): void;
}

const LOGO: Row = [
  span("  ", filled("home")),
  span("  ", filled("shop")),
  span("  ", filled("work")),
  span(" SimpleCity", BOLD),
];

export class Menu {
  index = 0;

  constructor(
    private readonly app: App,
    private readonly items: () => MenuItem[],
  ) {}

  /** Says whether the key was the list's. */
  key(key: string): boolean {
    const { length } = this.items();
    const step = new Map([
      ["ArrowUp", -1],
      ["k", -1],
      ["ShiftTab", -1],
      ["ArrowDown", 1],
      ["j", 1],
      ["Tab", 1],
    ]).get(key);
    if (step) this.index = (this.index + step + length) % length;
    else if (key === "Enter" || key === " ") this.items()[this.index]?.choose();
    else return false;
    return true;
  }

  mouse({ action }: MouseEvent): void {
    if (action === "wheelUp" || action === "wheelDown") this.key(action === "wheelUp" ? "k" : "j");
  }

  draw(window: Size, subtitle: string, keys: readonly KeyHint[]): Pane[] {
    const width = Math.min(window.width, MOST_WIDTH);
    const height = Math.min(window.height, MOST_HEIGHT);
    const x = (window.width - width) >> 1;
    const y = (window.height - height) >> 1;
    const items = this.items();
    this.index = clamp(this.index, 0, items.length - 1);
    const side = { x: x + LIST_WIDTH + 3, y: y + 2, width: width - LIST_WIDTH - 4, height: height - 3 };
    const logo = this.app.world.theme.color ? LOGO : LOGO.slice(-1);
    const basics = [
      { key: "↑↓", name: "Choose" },
      { key: "Enter", name: "Go", press: () => void this.key("Enter") },
    ];
    return [
      { x: x + 1, y, width: width - 1, height: 1, rows: [[...logo, span(`  ${subtitle}`, DIM)]] },
      { x: x + 1, y: y + 2, width: LIST_WIDTH, height: height - 4, rows: this.listRows(items, height - 4) },
      { ...side, rows: this.pictureRows(items[this.index], side) },
      { x, y: y + height - 1, width, height: 1, rows: [keyHints([...basics, ...keys], width)] },
    ];
  }

  private listRows(items: readonly MenuItem[], height: number): Row[] {
    const rows: Row[] = [];
    let chosenRow = 0;
    for (const [i, { heading, label, detail = "", choose }] of items.entries()) {
      if (heading !== undefined)
        rows.push(...(i > 0 ? [[]] : []), ...(heading ? [[span(heading, BOLD)]] : []));
      const chosen = i === this.index;
      if (chosen) chosenRow = rows.length;
      const click = (): void => {
        this.index = i;
        choose();
      };
      rows.push([
        span(
          padded(`${chosen ? "›" : " "} ${label}`, LIST_WIDTH - detail.length - 2),
          chosen ? CHOSEN : undefined,
          click,
        ),
        span(` ${detail} `, chosen ? { inverse: true } : DIM, click),
      ]);
    }
    return rows.slice(clamp(chosenRow - height + 3, 0, Math.max(0, rows.length - height)));
  }

  private pictureRows(item: MenuItem | undefined, room: Size): Row[] {
    const about = wrapped([span(item?.about ?? "")], room.width);
    const city = item?.city?.();
    if (!city) return about;
    const { game, state } = city;
    const space = { width: room.width, height: room.height - about.length - 1 };
    const picture = thumbnail(game.scene(state), game.size(state), space, this.app.world.theme);
    return [...picture, [], ...about].map((row) => centered(row, room.width));
  }
}
