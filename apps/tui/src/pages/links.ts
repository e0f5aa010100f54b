import type { Size } from "@simplecity/engine";
import type { Sent } from "@simplecity/sharing/client";
import type { App, Page } from "../app.ts";
import type { Pane } from "../draw/text.ts";
import { showLink } from "../share/link-dialog.ts";
import type { MouseEvent } from "../terminal/keys.ts";
import { ago, Menu, type MenuItem } from "./menu.ts";

/** The links that this player has made. */
export class LinksPage implements Page {
  private links: Sent[];
  private readonly menu: Menu;

  constructor(private readonly app: App) {
    this.links = app.world.links.list();
    this.menu = new Menu(app, () => this.items());
  }

  draw(window: Size): Pane[] {
    return this.menu.draw(window, "my links", [
      { key: "Escape", name: "Back", press: () => this.app.goHome() },
    ]);
  }

  key(key: string): void {
    if (!this.menu.key(key) && (key === "Escape" || key === "q")) this.app.goHome();
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private items(): MenuItem[] {
    const { app } = this;
    const refresh = (): void => {
      this.links = app.world.links.list();
    };
    return [
      ...this.links.map((sent) => ({
        label: sent.title,
        detail: ago(sent.sentAt),
        about: sent.url,
        choose: () => showLink(app, sent, [], refresh),
      })),
      { heading: "", label: "Back", choose: () => app.goHome() },
    ];
  }
}
