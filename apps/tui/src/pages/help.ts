import { clamp } from "@simplecity/common/numbers";
import { appCommandsFor, COMMANDS, type Controller, keyLabel, type Size } from "@simplecity/engine";
import type { App, Page } from "../app.ts";
import { type Pane, padded, type Row, span, wrapped } from "../draw/text.ts";
import { BOLD, KEY } from "../draw/theme.ts";
import { boxed, keyHints } from "../draw/widgets.ts";
import type { MouseEvent } from "../terminal/keys.ts";

const WIDTH = 72;
const KEY_WIDTH = 8;
const NAME_WIDTH = 20;

const MOVING = [
  { key: "←↓↑→", name: "Move the cursor", about: "So do h j k l and the mouse. H J K L move eight cells." },
  { key: "Tab", name: "Next tool", about: "The palette shows each tool's own key." },
];

function keyRows({ key, name, about }: { key: string; name: string; about: string }): Row[] {
  return wrapped([span(about)], WIDTH - KEY_WIDTH - NAME_WIDTH).map((row, i) => [
    span(padded(i === 0 ? keyLabel(key) : "", KEY_WIDTH), KEY),
    span(padded(i === 0 ? name : "", NAME_WIDTH)),
    ...row,
  ]);
}

/** The keys and the game's instructions, on two tabs. */
export class HelpPage implements Page {
  private readonly tabs: { title: string; rows: Row[] }[];
  private tab = 0;
  private top = 0;

  constructor(
    private readonly app: App,
    controller: Controller,
  ) {
    const { game, state } = controller.history;
    const instructions = game
      .instructions(game.settingsOf(state))
      .flatMap(({ title, paragraphs }) => [
        [span(title, BOLD)],
        ...paragraphs.flatMap((paragraph) =>
          wrapped([span(paragraph)], WIDTH - 2).map((row, i) => [span(i === 0 ? "· " : "  "), ...row]),
        ),
        [],
      ]);
    this.tabs = [
      { title: `How to play ${game.title}`, rows: instructions },
      {
        title: "Keys",
        rows: [...MOVING, ...Object.values(COMMANDS), ...appCommandsFor(game)].flatMap(keyRows),
      },
    ];
  }

  draw(window: Size): Pane[] {
    const { title = "", rows = [] } = this.tabs[this.tab] ?? {};
    const height = Math.min(window.height - 6, Math.max(...this.tabs.map((tab) => tab.rows.length)));
    this.top = clamp(this.top, 0, Math.max(0, rows.length - height));
    const keys = [
      { key: "Tab", name: this.tab === 0 ? "Keys" : "Instructions", press: () => this.key("Tab") },
      {
        key: "↑↓",
        name: this.top + height < rows.length ? "Scroll: more below" : "Scroll",
        press: () => this.key("PageDown"),
      },
      { key: "Escape", name: "Close", press: () => this.key("Escape") },
    ];
    const shown = Array.from({ length: height }, (_, y) => rows[this.top + y] ?? []);
    return [boxed(title, [...shown, [], keyHints(keys, WIDTH)], WIDTH, window)];
  }

  key(key: string): void {
    const scroll = new Map([
      ["ArrowUp", -1],
      ["k", -1],
      ["ArrowDown", 1],
      ["j", 1],
      ["PageUp", -12],
      ["PageDown", 12],
      [" ", 12],
    ]).get(key);
    if (scroll) this.top += scroll;
    else if (["Tab", "ArrowLeft", "ArrowRight"].includes(key)) [this.tab, this.top] = [1 - this.tab, 0];
    else if (["Escape", "Enter", "q", "?"].includes(key)) this.app.ask(undefined);
  }

  mouse({ action }: MouseEvent): void {
    this.top += 3 * (Number(action === "wheelDown") - Number(action === "wheelUp"));
  }
}
