// The title, and the panels on each side of the map.
import { printable } from "@simplecity/common/escaping";
import { clamp, grouped } from "@simplecity/common/numbers";
import { type Controller, changeText, type Screen, type StatView } from "@simplecity/engine";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Clickable } from "../components/Clickable.tsx";
import { Column, Divider } from "../components/layout.tsx";
import { useApp } from "../context.ts";
import { sparkline } from "../draw/charts.ts";
import { fillStyle, KEY_STYLE, LINE_STYLES, SELECTED_STYLE, textStyle } from "../draw/theme.ts";
import { pieceGlyph } from "../draw/tiles.ts";

export interface PanelProps {
  screen: Screen;
  controller: Controller;
  width: number;
}

/** A row whose left part is cut short if the right part needs the room. */
export function SplitRow({ left, right }: Record<"left" | "right", ReactElement>): ReactElement {
  return (
    <>
      <Box flexGrow={1} flexBasis={0}>
        {left}
      </Box>
      <Box flexShrink={0}>{right}</Box>
    </>
  );
}

export function CityTitleBar({
  screen,
  name,
  isUnsaved,
  width,
}: {
  screen: Screen;
  name: string;
  isUnsaved: boolean;
  width: number;
}): ReactElement {
  const { game, goal, turn, running, replaying, speed } = screen;
  const bar = width > 90 ? 20 : 10;
  const done = clamp(Math.floor((goal.value / goal.target) * bar) || 0, 0, bar);
  const progress = goal.won ? (
    <Text {...textStyle("gold", true)}>★ {goal.won.title}</Text>
  ) : (
    <>
      {goal.deadline && <Text {...textStyle("gold")}>{`${goal.deadline}  `}</Text>}
      <Text dimColor>{`${grouped(goal.value)} of ${goal.label} `}</Text>
      <Text {...textStyle("good")}>{"█".repeat(done)}</Text>
      <Text dimColor>{"░".repeat(bar - done)}</Text>
    </>
  );
  const status = (
    <Text>
      <Text bold>{` ${game.turnName} ${grouped(turn)} `}</Text>
      {running && <Text {...textStyle("good")}>{"▶".repeat(speed + 1)} </Text>}
      {replaying && <Text {...SELECTED_STYLE}> REPLAY </Text>}
      {isUnsaved && <Text {...textStyle("bad", true)}> NOT SAVED </Text>}
      {"  "}
      {progress}{" "}
    </Text>
  );
  return (
    <Box>
      <SplitRow
        left={<Text {...SELECTED_STYLE} wrap="truncate">{` ${printable(name)} `}</Text>}
        right={status}
      />
    </Box>
  );
}

/** A legend of the pieces that are on a puzzle's board but not in its hand. */
function BoardLegend({ screen: { scene, size, tools } }: { screen: Screen }): ReactElement {
  const { theme } = useApp();
  const tiles = Array.from({ length: size.width * size.height }, (_, i) =>
    scene.tile(i % size.width, Math.floor(i / size.width)),
  );
  const pieces = new Map(tiles.flatMap(({ piece }) => (piece ? [[piece.name, piece] as const] : [])));
  for (const { name } of tools) pieces.delete(name);
  return (
    <Box flexDirection="column" marginTop={1} paddingLeft={3}>
      {[...pieces].map(([name, piece]) => {
        const { text, style } = pieceGlyph({ ...piece, trouble: undefined }, theme);
        return (
          <Text key={name} wrap="truncate">
            <Text {...style}>{text}</Text> {name}
          </Text>
        );
      })}
      <Text dimColor>+n Its points</Text>
    </Box>
  );
}

export function Palette({
  screen,
  controller,
  width,
  height,
}: PanelProps & { height: number }): ReactElement {
  const { theme } = useApp();
  const { tools, overlay } = screen;
  return (
    <Column width={width} flexShrink={0}>
      {tools.map(({ id, key, name, piece, price, left, affordable }) => {
        const isChosen = id === screen.tool.id;
        const icon = piece && pieceGlyph({ ...piece, fill: undefined }, theme);
        const cost = price ? ` ${affordable ? "" : "!"}${price}` : left === undefined ? "" : ` x${left}`;
        const style = isChosen ? SELECTED_STYLE : { dimColor: !affordable || left === 0 };
        return (
          <Clickable key={id} onClick={() => controller.pick(id)}>
            <Text wrap="truncate">
              <Text {...KEY_STYLE}>{`${isChosen ? "›" : " "}${key} `}</Text>
              <Text {...icon?.style}>{icon?.text ?? "  "}</Text>
              <Text {...style}>{` ${name}`.padEnd(width).slice(0, width - 5 - cost.length)}</Text>
              <Text {...(affordable ? { ...style, dimColor: !isChosen } : textStyle("bad"))}>{cost}</Text>
            </Text>
          </Clickable>
        );
      })}
      {screen.tool.left !== undefined && <BoardLegend screen={screen} />}
      {overlay && (
        <Box
          flexDirection="column"
          paddingLeft={1}
          marginTop={tools.length + overlay.legend.length + 2 <= height ? 1 : 0}
        >
          <Text bold>{overlay.name}</Text>
          {overlay.legend.map(({ label, tone, mark }) => (
            <Text key={label} wrap="truncate">
              <Text {...fillStyle(tone)}> {mark}</Text> {label}
            </Text>
          ))}
        </Box>
      )}
    </Column>
  );
}

function StatRow({ stat, screen, controller, width }: PanelProps & { stat: StatView }): ReactElement {
  const { history } = controller;
  const isRoomy = width > 30;
  const turns = isRoomy ? 10 : 6;
  const first = Math.max(screen.turns.first, screen.turn - turns + 1);
  const earlier = Array.from(
    { length: screen.turn - first },
    (_, i) => history.figuresAt(history.positionOfTurn(first + i))[screen.stats.indexOf(stat)] ?? 0,
  );
  const alarm = stat.bad ? textStyle("bad", true) : {};
  const figures = (
    <Text>
      <Text bold {...alarm}>
        {" "}
        {stat.text}
      </Text>
      {isRoomy && <Text dimColor>{(stat.change === 0 ? "" : ` ${changeText(stat.change)}`).padEnd(7)}</Text>}
      <Text {...textStyle(stat.bad ? "bad" : "shop")}>
        {" "}
        {(earlier.length > 0 ? sparkline([...earlier, stat.value]) : "").padEnd(turns)}
      </Text>
    </Text>
  );
  return (
    <Clickable onClick={() => controller.tell(`${stat.label}: ${stat.about}`)}>
      <SplitRow
        left={
          <Text {...alarm} wrap="truncate">
            {(stat.bad ? "!" : " ") + stat.label}
          </Text>
        }
        right={figures}
      />
    </Clickable>
  );
}

export function SidePanel(props: PanelProps): ReactElement {
  const { cursor, inspection, selection, stats } = props.screen;
  const where = selection
    ? `${selection.x},${selection.y} to ${selection.x + selection.width - 1},${selection.y + selection.height - 1}`
    : `${cursor.x},${cursor.y}`;
  return (
    <Column width={props.width} flexShrink={0}>
      {stats.map((stat) => (
        <StatRow key={stat.id} stat={stat} {...props} />
      ))}
      <Box>
        <Text dimColor> ─ {where} </Text>
        <Divider />
      </Box>
      <Box flexDirection="column" paddingLeft={1}>
        {inspection.map(({ text, style }, line) => (
          <Text key={line} {...(style && LINE_STYLES[style])}>
            {text}
          </Text>
        ))}
      </Box>
    </Column>
  );
}
