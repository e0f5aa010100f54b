// A list to choose from, beside a picture of the selected item.
import { printable } from "@simplecity/common/escaping";
import { clamp } from "@simplecity/common/numbers";
import type { Game, Size } from "@simplecity/engine";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import stringWidth from "string-width";
import { useApp } from "../context.ts";
import { thumbnail } from "../draw/overview.ts";
import { fillStyle, SELECTED_STYLE, type Theme, textStyle } from "../draw/theme.ts";
import { useInput } from "../use-input.ts";
import { Clickable } from "./Clickable.tsx";
import { type KeyHint, KeyHints } from "./KeyHints.tsx";
import { Column } from "./layout.tsx";
import { Picture } from "./Picture.tsx";

const LIST_WIDTH = 42;
const MAX_SIZE = { width: 110, height: 32 };
const ABOUT_ROWS = 5;
const UP = ["ArrowUp", "k", "ShiftTab", "wheelUp"];
const DOWN = ["ArrowDown", "j", "Tab", "wheelDown"];

export interface MenuItem {
  /** Starts a new group. */
  heading?: string;
  label: string;
  detail?: string;
  about?: string;
  city?(): { game: Game; state: unknown } | undefined;
  /** Drawn in place of `city` where there are colors and half blocks. */
  picture?(): string[];
  choose(): void;
}

interface MenuProps {
  subtitle: string;
  items: readonly MenuItem[];
  index: number;
  onIndex(index: number): void;
  hints: readonly KeyHint[];
  /** Shown in place of the picture. */
  notice?: string;
}

function pictureOf(item: MenuItem, room: Size, theme: Theme): string[] | undefined {
  if (item.picture && theme.color && !theme.ascii) return item.picture();
  const city = item.city?.();
  return city && thumbnail(city.game.scene(city.state), city.game.size(city.state), room, theme);
}

export function Menu({ subtitle, items, index, onIndex, hints, notice }: MenuProps): ReactElement {
  const { window, theme } = useApp();
  const width = Math.min(window.width, MAX_SIZE.width);
  const height = Math.min(window.height, MAX_SIZE.height);
  const chosen = items[index];
  // The list is shown a frame before what is beside it, so that making a picture never holds up the program's start.
  const [isListShown, setListShown] = useState(false);
  useEffect(() => {
    const next = setImmediate(() => setListShown(true));
    return () => clearImmediate(next);
  }, []);
  const described = isListShown ? chosen : undefined;
  useInput((input) => {
    const name = typeof input === "string" ? input : input.action;
    const step = Number(DOWN.includes(name)) - Number(UP.includes(name));
    if (step !== 0) onIndex((index + step + items.length) % items.length);
    else if (input === "Enter" || input === " ") chosen?.choose();
  });

  const rows = items.flatMap((item, i) => {
    const key = String(i);
    const click = (): void => {
      onIndex(i);
      item.choose();
    };
    return [
      ...(item.heading !== undefined && i > 0 ? [<Text key={`gap ${key}`}> </Text>] : []),
      ...(item.heading
        ? [
            <Text key={`heading ${key}`} bold>
              {item.heading}
            </Text>,
          ]
        : []),
      <Clickable key={key} onClick={click}>
        <Row item={item} isChosen={i === index} />
      </Clickable>,
    ];
  });
  const listHeight = height - 4;
  const top = clamp(
    rows.findIndex(({ key }) => key === String(index)) - listHeight + 3,
    0,
    Math.max(0, rows.length - listHeight),
  );
  const hasMore = top + listHeight < rows.length;
  const room = { width: width - LIST_WIDTH - 4, height: listHeight - ABOUT_ROWS };
  const picture = described && !notice ? pictureOf(described, room, theme) : undefined;
  return (
    <Box width={width} height={height} flexDirection="column">
      <Text wrap="truncate">
        {" "}
        {theme.color &&
          (["home", "shop", "work"] as const).map((tone) => (
            <Text key={tone} {...fillStyle(tone)}>
              {"  "}
            </Text>
          ))}
        <Text bold> SimpleCity</Text>
        <Text dimColor>{`  ${subtitle}`}</Text>
      </Text>
      <Box height={listHeight} margin={1} gap={2}>
        <Column width={LIST_WIDTH} flexShrink={0}>
          {rows.slice(top, top + listHeight - Number(hasMore))}
          {hasMore && <Text dimColor>{"  ▼ more"}</Text>}
        </Column>
        <Box width={room.width} flexDirection="column" alignItems="center" gap={1} overflowY="hidden">
          {picture && <Picture rows={picture} width={stringWidth(picture[0] ?? "")} />}
          {notice && <Text {...textStyle("warning")}>{printable(notice)}</Text>}
          <Text>{printable(described?.about ?? "")}</Text>
        </Box>
      </Box>
      <KeyHints
        hints={[{ key: "ArrowDown", label: "↑↓", name: "Choose" }, { key: "Enter", name: "Go" }, ...hints]}
      />
    </Box>
  );
}

function Row({
  item: { label, detail = "" },
  isChosen,
}: {
  item: MenuItem;
  isChosen: boolean;
}): ReactElement {
  const text = `${isChosen ? "›" : " "} ${printable(label)}`;
  const room = LIST_WIDTH - detail.length - 2;
  return (
    <>
      <Box width={room}>
        <Text {...(isChosen && SELECTED_STYLE)} wrap="truncate">
          {text + " ".repeat(Math.max(0, room - stringWidth(text)))}
        </Text>
      </Box>
      <Text inverse={isChosen} dimColor={!isChosen}>{` ${detail} `}</Text>
    </>
  );
}
