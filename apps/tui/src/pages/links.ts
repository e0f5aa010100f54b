import { timeAgo } from "@simplecity/common/phrases";
import type { Size } from "@simplecity/engine";
import type { Sent } from "@simplecity/sharing/client";
import type { App, Page } from "../app.ts";
import type { Pane } from "../draw/text.ts";
import { askToDelete, showLink } from "../share/link-dialog.ts";
import type { MouseEvent } from "../terminal/keys.ts";
import { Menu, type MenuItem } from "./menu.ts";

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
      { key: "x", name: "Delete", press: () => this.key("x") },
      { key: "Escape", name: "Back", press: () => this.app.goHome() },
    ]);
  }

  key(key: string): void {
    const chosen = this.links[this.menu.index];
    if (key === "Escape" || key === "q") this.app.goHome();
    else if (chosen && (key === "x" || key === "Delete")) askToDelete(this.app, chosen, this.refresh);
    else this.menu.key(key);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private readonly refresh = (): void => {
    this.links = this.app.world.links.list();
  };

  private items(): MenuItem[] {
    const { app, refresh } = this;
    return [
      ...this.links.map((sent) => ({
        label: sent.title,
        detail: timeAgo(Date.now() - sent.sentAt),
        about: sent.url,
        choose: () => showLink(app, sent, [], refresh),
      })),
      { heading: "", label: "Back", choose: () => app.goHome() },
    ];
  }
}
