import { decodeText } from "@simplecity/common/encoding";
import { readFile } from "@simplecity/common/node/files";
import { grouped, MEGABYTE } from "@simplecity/common/numbers";
import { counted, timeAgo } from "@simplecity/common/phrases";
import { GAMES, type Game, isStandard, parseSave, type Size } from "@simplecity/engine";
import { openPath } from "@simplecity/engine/node/open";
import { fetchCity } from "@simplecity/sharing/client";
import { looksLikeLink, parseLink } from "@simplecity/sharing/contract";
import type { App, Page } from "../app.ts";
import type { Pane } from "../draw/text.ts";
import { playFile, playShared, playShelved } from "../play/begin.ts";
import type { Shelved } from "../storage/shelf.ts";
import type { MouseEvent } from "../terminal/keys.ts";
import { confirm, notify, whileWaiting } from "./dialogs.ts";
import { LinksPage } from "./links.ts";
import { Menu, type MenuItem } from "./menu.ts";
import { NewGamePage } from "./new-game.ts";
import { PathPrompt } from "./path-prompt.ts";

/** More would push the new games off a small screen. */
const CITIES_AT_FIRST = 8;
/** A larger save is not read just to draw its picture. */
const MOST_BYTES_FOR_PICTURE = MEGABYTE / 2;

export class HomePage implements Page {
  private cities: Shelved[];
  private readonly hasLinks: boolean;
  private showsAll = false;
  private readonly menu: Menu;
  private readonly glances = new Map<string, { game: Game; state: unknown } | undefined>();

  constructor(private readonly app: App) {
    this.cities = app.world.shelf.list();
    this.hasLinks = app.world.links.list().length > 0;
    this.menu = new Menu(app, () => this.items());
  }

  draw(window: Size): Pane[] {
    const { variant } = this.app.world;
    const hint = (key: string, name: string): { key: string; name: string; press(): void } => ({
      key,
      name,
      press: () => this.key(key),
    });
    const keys = [...(this.chosenCity ? [hint("x", "Delete")] : []), hint("l", "Load"), hint("q", "Quit")];
    const subtitle =
      variant && !isStandard(variant) ? `with your rules for ${variant.game.title}` : "small city games";
    return this.menu.draw(window, subtitle, keys);
  }

  key(key: string): void {
    if (this.menu.key(key)) return;
    if (key === "q") this.app.world.quit();
    else if (key === "l" || key === "o") this.askForFile();
    else if ((key === "x" || key === "Delete") && this.chosenCity) this.askToDelete(this.chosenCity);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private get shownCities(): Shelved[] {
    return this.showsAll ? this.cities : this.cities.slice(0, CITIES_AT_FIRST);
  }

  private get chosenCity(): Shelved | undefined {
    return this.shownCities[this.menu.index];
  }

  private items(): MenuItem[] {
    const { app } = this;
    const older = this.cities.length - this.shownCities.length;
    const showAll = (): void => {
      this.showsAll = true;
    };
    return [
      ...this.shownCities.map((city, i) => this.cityItem(city, i)),
      ...(older > 0 ? [{ label: `${counted(older, "older city", "older cities")}…`, choose: showAll }] : []),
      ...GAMES.map(
        (game, i): MenuItem => ({
          heading: i === 0 ? "New game" : undefined,
          label: game.title,
          about: game.summary,
          city: () => {
            const starter = game.starters[1] ?? game.starters[0];
            return starter && { game, state: starter.make(game.standard) };
          },
          choose: () => app.show(new NewGamePage(app, game)),
        }),
      ),
      {
        heading: "",
        label: "Load a file or link…",
        about: "A save, one of the courses' own files, or the link to a shared city.",
        choose: () => this.askForFile(),
      },
      ...(this.hasLinks
        ? [
            {
              label: "My links…",
              about: "The cities that you have shared: copy a link, or delete it.",
              choose: () => app.show(new LinksPage(app)),
            },
          ]
        : []),
      { label: "Quit", choose: () => app.world.quit() },
    ];
  }

  private cityItem(city: Shelved, place: number): MenuItem {
    const glance = place === this.menu.index ? this.glance(city) : undefined;
    const goal = glance?.game.goal(glance.state);
    return {
      heading: place === 0 ? "My cities" : undefined,
      label: city.name,
      detail: `${city.game?.title ?? "Unreadable"}, ${timeAgo(Date.now() - city.savedAt)}`,
      about:
        glance &&
        `${glance.game.turnName} ${grouped(glance.game.turn(glance.state))}. ${goal?.won?.title ?? `Goal: ${goal?.label}`}.`,
      city: () => glance,
      choose: () => {
        const complaint = playShelved(this.app, city);
        if (complaint) notify(this.app, "Could not continue", complaint);
      },
    };
  }

  private glance({ id, path }: Shelved): { game: Game; state: unknown } | undefined {
    if (!this.glances.has(id)) {
      const bytes = readFile(path, MOST_BYTES_FOR_PICTURE);
      const save = bytes.ok ? parseSave(decodeText(bytes.value), path) : bytes;
      this.glances.set(id, save.ok ? save.value : undefined);
    }
    return this.glances.get(id);
  }

  private askForFile(): void {
    const { app } = this;
    app.ask(
      new PathPrompt(app, "Load a file or link", "", (path, prompt) => {
        if (looksLikeLink(path)) return this.openLink(path, prompt);
        const opened = openPath(path, app.world.variant);
        if (opened.ok) playFile(app, { path, ...opened.value });
        return opened.ok ? undefined : opened.error;
      }),
    );
  }

  private openLink(text: string, prompt: PathPrompt): string | undefined {
    const link = parseLink(text);
    if (!link.ok) return link.error;
    const { server, turn } = link.value;
    const work = (signal: AbortSignal): ReturnType<typeof fetchCity> => fetchCity(link.value, { signal });
    whileWaiting(this.app, "Load a link", `Asking ${server}…`, work, (opened) =>
      opened.ok ? playShared(this.app, { ...opened.value, turn }) : prompt.complain(opened.error),
    );
    return undefined;
  }

  private askToDelete(city: Shelved): void {
    const { shelf } = this.app.world;
    confirm(
      this.app,
      "Delete a city",
      `Delete ${city.name} for good? Files that you saved yourself stay.`,
      "Delete it",
      () => {
        const removed = shelf.remove(city.id);
        if (!removed.ok) notify(this.app, "Not deleted", `${city.name} was not deleted: ${removed.error}.`);
        this.cities = shelf.list();
      },
    );
  }
}
