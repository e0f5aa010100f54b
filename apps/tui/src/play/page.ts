import {
  APP_COMMANDS,
  type AppCommandId,
  COMMANDS,
  type Controller,
  CURSOR_KEYS,
  commandForKey,
  type Size,
} from "@simplecity/engine";
import type { App, Page } from "../app.ts";
import type { Pane } from "../draw/text.ts";
import { confirm } from "../pages/dialogs.ts";
import { HelpPage } from "../pages/help.ts";
import { offerToShare } from "../share/share-dialog.ts";
import type { Autosave } from "../storage/autosave.ts";
import type { MouseEvent } from "../terminal/keys.ts";
import { Camera } from "./camera.ts";
import { CityFiles } from "./files.ts";
import { keysPane, notesPane, rulePane } from "./footer.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { mapPane } from "./map.ts";
import { palettePane, sidePane, titlePane } from "./panels.ts";
import { Pointer } from "./pointer.ts";
import { winPane } from "./win.ts";

const ALIASES = new Map([
  ["Ctrl-R", "U"],
  ["Ctrl-Y", "U"],
  ["Ctrl-S", "s"],
  ["Backspace", "u"],
]);

/** The one screen that plays every game. */
export class PlayPage implements Page {
  private readonly camera = new Camera();
  private readonly pointer: Pointer;
  private readonly files: CityFiles;
  private readonly unsubscribe: () => void;
  private clock: NodeJS.Timeout | undefined;

  constructor(
    private readonly app: App,
    private readonly controller: Controller,
    private readonly autosave: Autosave,
    savePath?: string,
  ) {
    this.pointer = new Pointer(controller, this.camera);
    this.files = new CityFiles(app, controller, autosave, savePath);
    this.unsubscribe = controller.subscribe(app.changed);
  }

  draw(window: Size): Pane[] {
    const { controller, camera, autosave } = this;
    const { theme } = this.app.world;
    const screen = controller.screen();
    const layout = this.aim(window);
    const press = (key: string): void => this.key(key);
    this.wind();
    return [
      titlePane(layout.title, screen, autosave.name, autosave.failure !== undefined),
      palettePane(layout.palette, screen, controller, theme),
      mapPane(screen, camera, theme),
      sidePane(layout.side, screen, controller),
      rulePane(layout.rule, screen, camera),
      notesPane(layout.notes, screen, controller),
      keysPane(layout.keys, screen, press),
      ...(screen.celebrating && screen.goal.won
        ? [winPane(screen.goal.won, window, theme.ascii, press)]
        : []),
    ];
  }

  key(typed: string): void {
    const { controller, camera } = this;
    const key = ALIASES.get(typed) ?? typed;
    const command = commandForKey(APP_COMMANDS, key);
    const step = Object.hasOwn(CURSOR_KEYS, key) ? CURSOR_KEYS[key] : undefined;
    if (step || key === COMMANDS.hint.key) camera.following = true;
    if (command) this.obey(command);
    else if (key === "Tab" || key === "ShiftTab") this.cycleTool(key === "Tab" ? 1 : -1);
    else if (controller.isReplaying && (step?.x || key === "Home" || key === "End")) {
      const { turn, turns } = controller.screen();
      controller.seekTurn(step ? turn + step.x : key === "End" ? turns.last : turns.first - 1);
    } else if (step && camera.zoomedOut) {
      const { cursor } = controller.screen();
      controller.point({ x: cursor.x + step.x * camera.scale, y: cursor.y + step.y * camera.scale });
    } else controller.key(key);
  }

  mouse(event: MouseEvent): void {
    this.pointer.handle(event, this.aim(this.app.world.size()));
  }

  pause(): string | undefined {
    this.autosave.flush();
    return (
      this.autosave.failure &&
      `The autosave in ${this.app.world.shelf.folder} failed: ${this.autosave.failure}.`
    );
  }

  close(): void {
    clearTimeout(this.clock);
    this.unsubscribe();
    this.autosave.close();
  }

  private aim(window: Size): Layout {
    const { size, cursor } = this.controller.screen();
    const layout = layoutOf(window, size);
    this.camera.aim(layout.map, size, cursor);
    return layout;
  }

  /** Each frame of a running game sets the timer for the next turn, so a slow turn never starves the keys. */
  private wind(): void {
    const { running, pace } = this.controller.screen();
    if (this.clock || !running || !this.app.isAttended) return;
    this.clock = setTimeout(() => {
      this.clock = undefined;
      if (this.app.isAttended) this.controller.tick();
    }, pace);
  }

  private obey(command: AppCommandId): void {
    const { app, camera, files, controller, autosave } = this;
    const handlers: Record<AppCommandId, () => void> = {
      save: () => files.save(),
      saveAs: () => files.saveAs(),
      export: () => files.export(),
      share: () => {
        if (controller.screen().celebrating) controller.command("cancel");
        offerToShare(app, { history: controller.history, name: autosave.name, saveAs: () => files.saveAs() });
      },
      zoom: () => {
        [camera.zoomedOut, camera.following] = [!camera.zoomedOut, true];
      },
      help: () => app.ask(new HelpPage(app, controller)),
      leave: () => {
        const loss = this.pause();
        if (loss) confirm(app, "Not saved", `${loss} Leave anyway?`, "Leave", () => app.goHome());
        else app.goHome();
      },
    };
    handlers[command]();
  }

  private cycleTool(step: number): void {
    const { tools, tool } = this.controller.screen();
    this.controller.pick(tools.at((tools.indexOf(tool) + step) % tools.length)?.id ?? tool.id);
  }
}
