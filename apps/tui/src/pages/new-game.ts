import { clamp } from "@simplecity/common/numbers";
import type { Result } from "@simplecity/common/result";
import {
  anySeed,
  type Choice,
  type Game,
  type History,
  newGame,
  rankedSeed,
  SEED_OF_THE_DAY,
  type Size,
  seedOfDay,
  starterGame,
} from "@simplecity/engine";
import type { App, Page } from "../app.ts";
import type { Pane } from "../draw/text.ts";
import { playNew } from "../play/begin.ts";
import type { MouseEvent } from "../terminal/keys.ts";
import { notify } from "./dialogs.ts";
import { Menu, type MenuItem } from "./menu.ts";

export class NewGamePage implements Page {
  private readonly menu: Menu;
  private readonly settings: unknown;
  private readonly choices: Choice[];
  private readonly setup: Record<string, number>;
  /** Whether the next digit adds to the chosen number, or starts it again. */
  private typing = false;

  constructor(
    private readonly app: App,
    private readonly game: Game,
  ) {
    const { variant } = app.world;
    this.settings = variant?.game === game ? variant.settings : game.standard;
    this.choices = game.choices(this.settings);
    const initial = (choice: Choice): number =>
      choice.isSeed ? anySeed(choice, Math.random()) : choice.initial;
    this.setup = Object.fromEntries(this.choices.map((choice) => [choice.id, initial(choice)]));
    this.menu = new Menu(app, () => this.items());
  }

  draw(window: Size): Pane[] {
    const adjust = this.choice ? [{ key: "←→ 0-9", name: `Change ${this.choice.label.toLowerCase()}` }] : [];
    return this.menu.draw(window, `a new game of ${this.game.title}`, [
      ...adjust,
      { key: "Escape", name: "Back", press: () => this.app.goHome() },
    ]);
  }

  key(key: string): void {
    const { choice, setup, typing } = this;
    this.typing = /^(\d|Backspace)$/.test(key);
    if (this.menu.key(key)) return;
    if (key === "Escape" || key === "q") this.app.goHome();
    if (!choice) return;
    const value = setup[choice.id] ?? choice.initial;
    const way = Number(key === "ArrowRight" || key === "l") - Number(key === "ArrowLeft" || key === "h");
    if (way !== 0)
      setup[choice.id] = clamp(
        value + way * choice.step - ((value - choice.least) % choice.step),
        choice.least,
        choice.most,
      );
    else if (key === "Backspace") setup[choice.id] = Math.floor(value / 10);
    else if (this.typing) setup[choice.id] = Math.min(choice.most, (typing ? value * 10 : 0) + Number(key));
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  /** On the first row too, so that the arrows work straight away. */
  private get choice(): Choice | undefined {
    return this.choices[Math.max(0, this.menu.index - 1)];
  }

  private item(label: string, name: string, make: () => Result<History>, rest: Partial<MenuItem>): MenuItem {
    return {
      label,
      ...rest,
      city: () => {
        const history = make();
        return history.ok ? history.value : undefined;
      },
      choose: () => {
        const history = make();
        if (history.ok) playNew(this.app, history.value, name);
        else notify(this.app, "New game", history.error);
      },
    };
  }

  private dailyItems(): MenuItem[] {
    const { game, settings } = this;
    const seed = rankedSeed(game);
    if (!seed) return [];
    const today = seedOfDay(seed, new Date());
    const make = (): Result<History> => newGame(game, { [seed.id]: today }, settings);
    return [
      this.item(SEED_OF_THE_DAY.name, `${seed.label} ${today}`, make, {
        detail: String(today),
        about: SEED_OF_THE_DAY.about,
      }),
    ];
  }

  private items(): MenuItem[] {
    const { game, settings, setup } = this;
    const empty = (label: string, rest: Partial<MenuItem>): MenuItem =>
      this.item(label, `My ${game.id} city`, () => newGame(game, setup, settings), {
        about: `An empty map. ${game.summary}`,
        ...rest,
      });
    return [
      empty("New game", { heading: "From nothing" }),
      ...this.choices.map(({ id, label }) => empty(`  ${label}`, { detail: `◀ ${setup[id]} ▶` })),
      ...this.dailyItems(),
      ...game.starters.map(({ id, name, about }, i) =>
        this.item(name, name, () => starterGame(game, id, settings), {
          heading: i === 0 ? "From a starter" : undefined,
          about,
        }),
      ),
    ];
  }
}
