import { APP_COMMANDS, cleanName, type History, MAX_NAME_LENGTH, type Size } from "@simplecity/engine";
import { listingNote, shareCity } from "@simplecity/sharing/client";
import type { App, Page } from "../app.ts";
import { type Pane, span, wrapped } from "../draw/text.ts";
import { BOLD, DIM, inked } from "../draw/theme.ts";
import { boxed, keyHints } from "../draw/widgets.ts";
import { choose, DIALOG_WIDTH, whileWaiting } from "../pages/dialogs.ts";
import { Field } from "../pages/field.ts";
import { showLink } from "./link-dialog.ts";
import { serverIn } from "./server.ts";

interface City {
  history: History;
  name: string;
  saveAs(): void;
}

/** Nothing is sent until Enter is pressed here, where the server is named. */
class ShareDialog implements Page {
  private readonly title: Field;
  private listed = false;

  constructor(
    private readonly app: App,
    private readonly server: string,
    private readonly city: City,
  ) {
    this.title = new Field(city.name, MAX_NAME_LENGTH);
  }

  draw(window: Size): Pane[] {
    const keys = Object.entries({
      Enter: "Get a link",
      Tab: this.listed ? "Do not list it" : "List it",
      Escape: "Cancel",
    });
    const check = span(`[${this.listed ? "x" : " "}] List it in the gallery. `, BOLD, () => this.key("Tab"));
    const rows = [
      [span("Title ", BOLD), ...this.title.row(DIALOG_WIDTH - 6)],
      [],
      ...wrapped([check, span(listingNote(this.city.history))], DIALOG_WIDTH),
      [],
      ...wrapped([span(`The city and its history will be sent to ${this.server}`, DIM)], DIALOG_WIDTH),
      [],
      keyHints(
        keys.map(([key, name]) => ({ key, name, press: () => this.key(key) })),
        DIALOG_WIDTH,
      ),
    ];
    return [boxed("Share this city", rows, DIALOG_WIDTH, window)];
  }

  key(key: string): void {
    if (key === "Escape") this.app.ask(undefined);
    else if (key === "Enter") this.send();
    else if (key === "Tab" || key === "ShiftTab") this.listed = !this.listed;
    else this.title.key(key);
  }

  private send(): void {
    const { app, server, city, listed } = this;
    const offer = { title: cleanName(this.title.text) || city.name, listed };
    const work = (signal: AbortSignal): ReturnType<typeof shareCity> =>
      shareCity(server, city.history, offer, { signal });
    whileWaiting(app, "Share this city", `Sending it to ${server}…`, work, (shared) => {
      if (shared.ok) {
        const { sent, notice } = shared.value;
        showLink(
          app,
          sent,
          [notice, app.world.links.keep(sent)].filter((note) => note !== undefined),
        );
      } else
        choose(
          app,
          "Not shared",
          [span(shared.error, inked("bad")), span("Your city is as it was.")],
          [
            { key: "r", name: "Try again", press: () => this.send() },
            saveInstead(city),
            { key: "Escape", name: "Back to the game" },
          ],
        );
    });
  }
}

function saveInstead({ saveAs }: City): { key: string; name: string; press(): void } {
  return { key: APP_COMMANDS.save.key, name: "Save a file instead", press: saveAs };
}

export function offerToShare(app: App, city: City): void {
  const server = serverIn(app.world.server);
  if (server.ok) app.ask(new ShareDialog(app, server.value, city));
  else
    choose(
      app,
      "Share this city",
      [
        span(server.error),
        span("A saved file holds the whole replay too, and opens in the terminal or the browser."),
      ],
      [saveInstead(city), { key: "Escape", name: "Back to the game" }],
    );
}
