import { clamp } from "@simplecity/common/numbers";
import type { Result } from "@simplecity/common/result";
import {
  anySeed,
  type Game,
  type History,
  newGame,
  rankedSeed,
  SEED_OF_THE_DAY,
  seedOfDay,
  starterGame,
} from "@simplecity/engine";
import { type ReactElement, useRef, useState } from "react";
import { Notice } from "../components/dialogs.tsx";
import { Menu, type MenuItem } from "../components/Menu.tsx";
import { useApp } from "../context.ts";
import { newCityPage } from "../play/open-city.tsx";
import { isKey, useInput } from "../use-input.ts";

/** `firstSeed` is from --seed. Without it, the seed that is offered is a random one. */
export function NewGamePage({ game, firstSeed }: { game: Game; firstSeed?: number }): ReactElement {
  const { variant, saves, showPage, showDialog, goHome } = useApp();
  const settings = variant?.game === game ? variant.settings : game.standard;
  const choices = game.choices(settings);
  const [setup, setSetup] = useState(() =>
    Object.fromEntries(
      choices.map((choice) => [
        choice.id,
        choice.isSeed ? (firstSeed ?? anySeed(choice, Math.random())) : choice.initial,
      ]),
    ),
  );
  const [index, setIndex] = useState(0);
  /** Whether the next digit adds to the chosen number, or starts it again. */
  const isTyping = useRef(false);
  // The first row also edits the first number, so that the arrows work straight away.
  const choice = choices[Math.max(0, index - 1)];

  useInput((input) => {
    if (typeof input !== "string") return;
    const wasTyping = isTyping.current;
    isTyping.current = /^(\d|Backspace)$/.test(input);
    if (input === "Escape" || isKey(input, "q")) goHome();
    if (!choice) return;
    const { id, least, most, step } = choice;
    const value = setup[id] ?? choice.initial;
    const set = (next: number): void => setSetup({ ...setup, [id]: next });
    const direction =
      Number(input === "ArrowRight" || input === "l") - Number(input === "ArrowLeft" || input === "h");
    if (direction !== 0) set(clamp(value + direction * step - ((value - least) % step), least, most));
    else if (input === "Backspace") set(Math.floor(value / 10));
    else if (isTyping.current) set(Math.min(most, (wasTyping ? value * 10 : 0) + Number(input)));
  });

  const startItem = (name: string, make: () => Result<History>): Pick<MenuItem, "city" | "choose"> => ({
    city: () => {
      const history = make();
      return history.ok ? history.value : undefined;
    },
    choose: () => {
      const history = make();
      if (history.ok) showPage(newCityPage(saves, history.value, name));
      else showDialog(<Notice title="New game">{history.error}</Notice>);
    },
  });
  const empty = {
    about: `An empty map. ${game.summary}`,
    ...startItem(`My ${game.id} city`, () => newGame(game, setup, settings)),
  };
  const seed = rankedSeed(game);
  const today = seed ? seedOfDay(seed, new Date()) : 0;
  const items: MenuItem[] = [
    { heading: "From nothing", label: "New game", ...empty },
    ...choices.map(({ id, label }) => ({ label: `  ${label}`, detail: `◀ ${setup[id]} ▶`, ...empty })),
    ...(seed
      ? [
          {
            label: SEED_OF_THE_DAY.name,
            detail: String(today),
            about: SEED_OF_THE_DAY.about,
            ...startItem(`${seed.label} ${today}`, () => newGame(game, { [seed.id]: today }, game.standard)),
          },
        ]
      : []),
    ...game.starters.map(({ id, name, about }, i) => ({
      heading: i === 0 ? "From a starter" : undefined,
      label: name,
      about,
      ...startItem(name, () => starterGame(game, id, settings)),
    })),
  ];
  const adjust = choice
    ? [{ key: "ArrowRight", label: "←→ 0-9", name: `Change ${choice.label.toLowerCase()}` }]
    : [];
  return (
    <Menu
      subtitle={`a new game of ${game.title}`}
      items={items}
      index={index}
      onIndex={setIndex}
      hints={[...adjust, { key: "Escape", name: "Back" }]}
    />
  );
}
