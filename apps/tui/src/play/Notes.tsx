// Under the map: what just happened, what the move would do, what to try next, and the keys.
import { APP_COMMANDS, type CommandId, type Screen, type Size } from "@simplecity/engine";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type KeyHint, KeyHints } from "../components/KeyHints.tsx";
import { Column, Divider } from "../components/layout.tsx";
import { type Glyph, painted } from "../draw/picture.ts";
import { KEY_STYLE, textStyle } from "../draw/theme.ts";
import type { Camera } from "./use-camera.ts";

/** The line under the map, with an arrow toward each part of the map that is out of view. */
export function MapDivider({
  camera: { cells, overview },
  map,
}: {
  camera: Camera;
  map: Size;
}): ReactElement {
  const beyond = [
    cells.x > 0,
    cells.y > 0,
    cells.y + cells.height < map.height,
    cells.x + cells.width < map.width,
  ];
  const arrows = [..."◀▲▼▶"].filter((_, side) => beyond[side]).join("");
  return (
    <Box>
      <Divider />
      <Text>
        {overview ? ` whole map, 1:${overview} ` : arrows && ` more ${arrows} `}
        <Text dimColor>──</Text>
      </Text>
    </Box>
  );
}

const isLifting = ({ scene, cursor }: Screen): boolean => scene.tile(cursor.x, cursor.y).isMovable ?? false;

function previewOf(screen: Screen): Glyph[] {
  const { preview, tool, drag } = screen;
  const about = {
    text: isLifting(screen)
      ? "Takes it back into your hand."
      : !preview && drag
        ? "Move the cursor, then press Enter."
        : tool.about,
    style: { dimColor: true },
  };
  if (!preview) return [about];
  const { refusal, costText, effects, warning } = preview;
  return [
    refusal ? { text: refusal.reason, style: textStyle("bad") } : { text: costText ?? "" },
    { text: warning ?? "", style: textStyle("bad", true) },
    ...effects.map(({ text, good }) => ({
      text,
      style: good === undefined ? {} : textStyle(good ? "good" : "bad"),
    })),
    ...(effects.length === 0 && !warning && !refusal ? [about] : []),
  ].filter(({ text }) => text);
}

export function Notes({ screen, height }: { screen: Screen; height: number }): ReactElement {
  const { message, hint, commands, tool } = screen;
  const offer = hint?.deadEnd && commands.undo.enabled ? commands.undo : hint?.tool && commands.hint;
  return (
    <Column height={height} paddingX={1}>
      <Text {...(message && message.tone !== "plain" && textStyle(message.tone))}>
        {message?.text ?? " "}
      </Text>
      <Text>
        <Text bold>{isLifting(screen) ? commands.confirm.name : tool.name}: </Text>
        {previewOf(screen)
          .map((part) => painted([part]))
          .join(" · ")}
      </Text>
      {hint && (
        <Text {...(hint.deadEnd && textStyle("bad"))}>
          <Text {...textStyle(hint.deadEnd ? "bad" : "leisure", true)}>Hint: </Text>
          {hint.text}
          {offer && <Text {...KEY_STYLE}> {offer.key}</Text>}
          {offer && <Text dimColor> {offer.name}</Text>}
        </Text>
      )}
    </Column>
  );
}

export function KeysRow({ screen }: { screen: Screen }): ReactElement {
  const offer = (...ids: (CommandId | false)[]): KeyHint[] =>
    ids.flatMap((id) => (id && screen.commands[id].enabled ? screen.commands[id] : []));
  const { save, share, zoom, help, leave } = APP_COMMANDS;
  const hints = screen.replaying
    ? [{ key: "←→", name: "Scrub" }, ...offer("run", "resume", "replay", "back", "forward", "speed")]
    : [
        ...offer("confirm", "shortcut", screen.drag !== undefined && "cancel", "skip", "turn", "undo", "run"),
        ...offer(screen.running && "speed", "redo"),
        share,
        ...offer("overlay", "replay"),
        save,
        zoom,
      ];
  return <KeyHints hints={hints} last={[help, leave]} />;
}
