// Under the map: what just happened, what the move would do, what to try next, and the keys.
import { APP_COMMANDS, type CommandId, type Controller, type Rect, type Screen } from "@simplecity/engine";
import { type Pane, type Row, span, spread, wrapped } from "../draw/text.ts";
import { BOLD, DIM, inked, KEY } from "../draw/theme.ts";
import { chart, type KeyHint, keyHints } from "../draw/widgets.ts";
import type { Camera } from "./camera.ts";

/** The column of a replay's scrubber at which a turn lies, and back. */
export function scrubber(
  { turns }: Screen,
  width: number,
): { columnOf(turn: number): number; turnAt(column: number): number } {
  const length = Math.max(1, turns.last - turns.first);
  return {
    columnOf: (turn) => Math.round(((turn - turns.first) / length) * (width - 1)),
    turnAt: (column) => turns.first + Math.round((column / (width - 1)) * length),
  };
}

export function rulePane(area: Rect, screen: Screen, camera: Camera): Pane {
  if (screen.replaying) {
    const width = area.width - 2;
    const at = scrubber(screen, width).columnOf(screen.turn);
    return {
      ...area,
      rows: [
        [span(` ${"═".repeat(at)}`, inked("work")), span("●", KEY), span("─".repeat(width - at - 1), DIM)],
      ],
    };
  }
  const { cells, zoomedOut, scale } = camera;
  const beyond = [
    cells.x > 0,
    cells.y > 0,
    cells.y + cells.height < screen.size.height,
    cells.x + cells.width < screen.size.width,
  ];
  const arrows = [..."◀▲▼▶"].filter((_, i) => beyond[i]).join("");
  const note = zoomedOut ? ` whole map, 1:${scale} ` : arrows && ` more ${arrows} `;
  return { ...area, rows: [spread([], [span(note), span("──", DIM)], area.width, span("─", DIM))] };
}

function previewRow({ preview, tool, drag }: Screen): Row {
  const name = span(`${tool.name}: `, BOLD);
  if (!preview) return [name, span(drag ? "Move the cursor, then press Enter." : tool.about, DIM)];
  const { refusal, costText, effects, warning } = preview;
  const parts: Row = [
    ...(refusal ? [span(refusal.reason, inked("bad"))] : costText ? [span(costText)] : []),
    ...(warning ? [span(warning, inked("bad", true))] : []),
    ...effects.map(({ text, good }) =>
      span(text, good === undefined ? undefined : inked(good ? "good" : "bad")),
    ),
  ];
  if (effects.length === 0 && !warning && !refusal) parts.push(span(tool.about, DIM));
  return [name, ...parts.flatMap((part, i) => (i > 0 ? [span(" · ", DIM), part] : [part]))];
}

function hintRow({ hint, commands }: Screen): Row {
  if (!hint) return [];
  const offer =
    hint.deadEnd && commands.undo.enabled
      ? [span(" u", KEY), span(" undoes.")]
      : hint.tool
        ? [span(` ${commands.hint.key}`, KEY), span(` ${commands.hint.name}`, DIM)]
        : [];
  return [
    span("Hint: ", inked(hint.deadEnd ? "bad" : "leisure", true)),
    span(hint.text, hint.deadEnd ? inked("bad") : undefined),
    ...offer,
  ];
}

function replayRows(area: Rect, screen: Screen, { history }: Controller): Row[] {
  const { turnAt, columnOf } = scrubber(screen, area.width);
  const index = Math.max(
    0,
    screen.stats.findIndex(({ id }) => id === screen.goal.stat),
  );
  const valueAt = (column: number): number =>
    history.figuresAt(Math.min(history.position, history.positionOfTurn(turnAt(column))))[index] ?? 0;
  const split = columnOf(screen.turn) + 1;
  const rows = chart(
    Array.from({ length: area.width }, (_, column) => valueAt(column)),
    area.height - 1,
  );
  const caption = `${screen.stats[index]?.label}, ${screen.game.turnName.toLowerCase()}s ${screen.turns.first} to ${screen.turns.last}`;
  return [
    ...rows.map((row) => [span(row.slice(0, split), inked("shop")), span(row.slice(split), DIM)]),
    [span(caption, DIM)],
  ];
}

export function notesPane(area: Rect, screen: Screen, controller: Controller): Pane {
  if (screen.replaying) return { ...area, rows: replayRows(area, screen, controller) };
  const { message } = screen;
  const said = wrapped(
    message ? [span(message.text, message.tone === "plain" ? undefined : inked(message.tone))] : [],
    area.width,
  );
  const preview = wrapped(previewRow(screen), area.width).slice(0, 2);
  const gap = said.length + preview.length < 3 && area.height > 4 ? [[]] : [];
  return {
    ...area,
    rows: [...said.slice(0, 3), ...preview, ...gap, ...wrapped(hintRow(screen), area.width)],
  };
}

export function keysPane(area: Rect, screen: Screen, press: (key: string) => void): Pane {
  const hint = (key: string, name: string): KeyHint => ({ key, name, press: () => press(key) });
  const offer = (...ids: CommandId[]): KeyHint[] =>
    ids
      .map((id) => screen.commands[id])
      .flatMap(({ key, name, enabled }) => (enabled ? hint(key, name) : []));
  const { save, share, zoom, help, leave } = APP_COMMANDS;
  const hints = screen.replaying
    ? [{ key: "←→", name: "Scrub" }, ...offer("run", "resume", "replay", "back", "forward", "speed")]
    : [
        ...offer(
          "confirm",
          "shortcut",
          ...(screen.drag ? (["cancel"] as const) : []),
          "skip",
          "turn",
          "undo",
          "run",
        ),
        ...offer(...(screen.running ? (["speed"] as const) : []), "redo"),
        hint(share.key, share.name),
        ...offer("overlay", "replay"),
        ...[save, zoom].map(({ key, name }) => hint(key, name)),
      ];
  return {
    ...area,
    rows: [keyHints(hints, area.width, [hint(help.key, help.name), hint(leave.key, leave.name)])],
  };
}
