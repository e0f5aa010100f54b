import { APP_COMMANDS, type Goal, type Size, type Tone } from "@simplecity/engine";
import { type Pane, type Row, span, wrapped } from "../draw/text.ts";
import { BOLD, inked } from "../draw/theme.ts";
import { boxed, centered, keyHints } from "../draw/widgets.ts";

const WIDTH = 52;
const BANNER = [
  "█ █ █▀█ █ █   █ █ █ █▀█ █▄ █ █",
  "▀█▀ █ █ █ █   █ █ █ █ █ █ ▀█ ▀",
  " ▀  ▀▀▀ ▀▀▀   ▀▀▀▀▀ ▀▀▀ ▀  ▀ ▀",
];
const SKYLINE = "▂▄▄ ▆▆▃▃██ ▄▄▇▇▂▂▅▅ ██▆▆▃▃ ▄▄▇▇▅▅ ▃▃██▄▄ ▆▆▂▂▅▅ ▃▃▄▂";
const COLORS: readonly Tone[] = ["gold", "home", "shop", "health", "work", "leisure"];

function colorful(text: string, run: number): Row {
  return [...text].map((character, i) =>
    span(character, inked(COLORS[Math.floor(i / run) % COLORS.length] ?? "gold")),
  );
}

function confetti(row: number): Row {
  return colorful(
    Array.from({ length: WIDTH }, (_, i) => "*·+·"[(i * 7 + row * 5 + ((i * i) >> 3)) % 17] ?? " ").join(""),
    1,
  );
}

export function winPane(
  won: NonNullable<Goal["won"]>,
  window: Size,
  ascii: boolean,
  press: (key: string) => void,
): Pane {
  const keys = [
    { key: "Enter", name: "Keep playing", press: () => press("Enter") },
    { key: "t", name: "Watch the replay", press: () => press("t") },
    { ...APP_COMMANDS.share, press: () => press(APP_COMMANDS.share.key) },
  ];
  const banner = ascii ? ["Y O U   W O N !"] : BANNER;
  const rows = [
    confetti(0),
    confetti(1),
    ...banner.map((line) => centered([span(line, inked("gold", true))], WIDTH)),
    [],
    centered([span(`★ ${won.title} ★`, BOLD)], WIDTH),
    ...wrapped([span(won.detail)], WIDTH).map((row) => centered(row, WIDTH)),
    [],
    colorful(SKYLINE, 2),
    [],
    keyHints(keys, WIDTH),
  ];
  return boxed("", rows, WIDTH, window);
}
