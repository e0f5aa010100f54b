import "./terminal/segmenter.ts";
import { writeErr } from "@simplecity/common/node/stdio";
import { findGame } from "@simplecity/engine";
import { render } from "ink";
import { App } from "./app.ts";
import { Frame } from "./Frame.tsx";
import { type Options, openArgument, variantOf } from "./options.ts";
import { HomePage } from "./pages/home.ts";
import { NewGamePage } from "./pages/new-game.ts";
import { playFile, playShared } from "./play/begin.ts";
import { Links } from "./storage/links.ts";
import { Shelf, stateFolder } from "./storage/shelf.ts";
import { Device } from "./terminal/device.ts";
import { Frames } from "./terminal/frames.ts";

/** A locale that is set, and is not UTF-8, cannot show line drawing. */
function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  return /\.(?!utf-?8)/i.test(LC_ALL || LC_CTYPE || LANG || "");
}

export async function playFullScreen(file: string | undefined, options: Options): Promise<void> {
  // Read before the screen is taken over, so that a complaint stays in view.
  const variant = variantOf(options);
  const opened = file === undefined ? undefined : await openArgument(file, options);

  const device: Device = new Device({
    redraw() {
      frames.forget();
      app.changed();
    },
    pause() {
      const loss = app.pause();
      if (loss) writeErr(`${loss}\n`);
    },
  });
  const frames = new Frames((text) => device.send(text));
  const app = new App(
    {
      theme: { color: !process.env.NO_COLOR, ascii: options.ascii ?? lacksUnicode(process.env) },
      shelf: new Shelf(stateFolder()),
      links: new Links(stateFolder()),
      server: process.env.SIMPLECITY_URL,
      variant,
      copy: (text) => device.copy(text),
      size: () => ({ width: process.stdout.columns || 80, height: process.stdout.rows || 24 }),
      quit: () => process.exit(0),
      suspend: () => device.suspend(),
    },
    (self) => new HomePage(self),
  );
  process.on("exit", () => app.close());

  const game = variant?.game ?? findGame(options.game);
  if (opened?.path !== undefined) playFile(app, { ...opened, path: opened.path });
  else if (opened) playShared(app, opened);
  else app.show(game ? new NewGamePage(app, game) : new HomePage(app));

  try {
    device.take();
    // `debug` makes Ink hand over every frame whole and at once, which is what Frames wants.
    const stdout = frames as unknown as NodeJS.WriteStream;
    const ink = render(<Frame app={app} />, { stdout, debug: true, exitOnCtrlC: false, patchConsole: false });
    await Promise.race([
      ink.waitUntilExit(),
      new Promise((_, reject) => process.on("uncaughtException", reject)),
    ]);
  } finally {
    device.giveBack();
    setImmediate(() => process.exit());
  }
}
