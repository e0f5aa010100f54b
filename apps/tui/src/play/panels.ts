// The title, and the panels on each side of the map.

import { grouped } from "@simplecity/common/numbers";
import {
  type Controller,
  changeText,
  type Line,
  type Rect,
  type Screen,
  type StatView,
} from "@simplecity/engine";
import { type Pane, padded, type Row, span, spread, wrapped } from "../draw/text.ts";
import { BOLD, CHOSEN, DIM, filled, inked, KEY, type Style, type Theme } from "../draw/theme.ts";
import { pieceSpan } from "../draw/tiles.ts";
import { progressBar, sparkline } from "../draw/widgets.ts";

const LINE_STYLES: Readonly<Record<NonNullable<Line["style"]>, Style>> = {
  title: BOLD,
  formula: DIM,
  good: inked("good"),
  bad: inked("bad"),
};

export function titlePane(area: Rect, screen: Screen, name: string, unsaved: boolean): Pane {
  const { game, goal, turn, running, replaying, speed } = screen;
  const progress: Row = goal.won
    ? [span(`★ ${goal.won.title} `, inked("gold", true))]
    : [
        span(goal.deadline ? `${goal.deadline}  ` : "", inked("gold")),
        span(`${grouped(goal.value)} of ${goal.label} `, DIM),
        ...progressBar(goal.value / goal.target, area.width > 90 ? 20 : 10),
        span(" "),
      ];
  const status: Row = [
    span(` ${game.turnName} ${grouped(turn)} `, BOLD),
    span(running ? `${"▶".repeat(speed + 1)} ` : "", inked("good")),
    span(replaying ? " REPLAY " : "", CHOSEN),
    span(unsaved ? " NOT SAVED " : "", inked("bad", true)),
    span("  "),
  ];
  return { ...area, rows: [spread([span(` ${name} `, CHOSEN)], [...status, ...progress], area.width)] };
}

export function palettePane(area: Rect, screen: Screen, controller: Controller, theme: Theme): Pane {
  const tools = screen.tools.map((tool): Row => {
    const chosen = tool.id === screen.tool.id;
    const style = chosen ? CHOSEN : tool.affordable ? undefined : DIM;
    const icon = tool.piece ? pieceSpan({ ...tool.piece, fill: undefined }, theme) : span("  ");
    const price = tool.price ? ` ${tool.affordable ? "" : "!"}${tool.price}` : "";
    const row = [
      span(`${chosen ? "›" : " "}${tool.key} `, KEY),
      icon,
      span(padded(` ${tool.name}`, area.width - 5 - price.length), style),
      span(price, tool.affordable ? (style ?? DIM) : inked("bad")),
    ];
    return row.map((part) => ({ ...part, click: () => controller.pick(tool.id) }));
  });
  const legend = screen.overlay?.legend.map(({ label, tone, mark }) => [
    span(" "),
    span(` ${mark}`, filled(tone)),
    span(` ${label}`),
  ]);
  const heading = [span(` ${screen.overlay?.name}`, BOLD)];
  const gap = tools.length + (legend?.length ?? 0) + 2 <= area.height ? [[]] : [];
  return { ...area, rows: legend ? [...tools, ...gap, heading, ...legend] : tools };
}

function statRow(stat: StatView, screen: Screen, controller: Controller, width: number): Row {
  const { history } = controller;
  const roomy = width > 30;
  const turns = roomy ? 10 : 6;
  const index = screen.stats.indexOf(stat);
  const first = Math.max(screen.turns.first, screen.turn - turns + 1);
  const earlier = Array.from(
    { length: screen.turn - first },
    (_, i) => history.figuresAt(history.positionOfTurn(first + i))[index] ?? 0,
  );
  const spark = sparkline([...earlier, stat.value]);
  const style = stat.bad ? inked("bad", true) : undefined;
  const change = roomy ? [span(padded(stat.change === 0 ? "" : ` ${changeText(stat.change)}`, 7), DIM)] : [];
  const figures = [
    span(` ${stat.text}`, style ?? BOLD),
    ...change,
    span(` ${spark.padEnd(turns)}`, inked(stat.bad ? "bad" : "shop")),
  ];
  const click = (): void => controller.tell(`${stat.label}: ${stat.about}`);
  return spread([span(stat.bad ? "!" : " ", style, click), span(stat.label, style, click)], figures, width);
}

export function sidePane(area: Rect, screen: Screen, controller: Controller): Pane {
  const { cursor, inspection, selection } = screen;
  const where = selection
    ? `${selection.x},${selection.y} to ${selection.x + selection.width - 1},${selection.y + selection.height - 1}`
    : `${cursor.x},${cursor.y}`;
  const lines = inspection.flatMap(({ text, style }) =>
    wrapped([span(text, style && LINE_STYLES[style])], area.width - 1),
  );
  return {
    ...area,
    rows: [
      ...screen.stats.map((stat) => statRow(stat, screen, controller, area.width)),
      spread([span(` ─ ${where} `, DIM)], [], area.width, span("─", DIM)),
      ...lines.map((row) => [span(" "), ...row]),
    ],
  };
}
