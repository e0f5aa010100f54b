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
import { type FormEvent, type ReactElement, useMemo } from "react";
import { CityPicture } from "../ui/CityPicture.tsx";
import styles from "./GameCard.module.css";

const TURNS_BEFORE_PICTURE = 8;

export type Begin = (history: Result<History>, name: string) => void;

export function GameCard({
  game,
  settings,
  begin,
}: {
  game: Game;
  settings: unknown;
  begin: Begin;
}): ReactElement {
  const state = useMemo(() => {
    const shown = (game.starters[1] ?? game.starters[0])?.make(game.standard);
    for (let turn = 0; turn < TURNS_BEFORE_PICTURE; turn++) game.apply(shown, game.nextTurn);
    return shown;
  }, [game]);
  const scene = useMemo(() => game.scene(state), [game, state]);
  const choices = game.choices(settings);
  const seed = rankedSeed(game);
  const start = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const setup = choices.map((choice) => [
      choice.id,
      choice.isSeed && !typed.get(choice.id) ? anySeed(choice, Math.random()) : Number(typed.get(choice.id)),
    ]);
    begin(newGame(game, Object.fromEntries(setup), settings), `My ${game.id} city`);
  };
  return (
    <article className={`${styles.game} card`}>
      <CityPicture scene={scene} size={game.size(state)} label={`A city of ${game.title}`} />
      <h3>{game.title}</h3>
      <p>{game.summary}</p>
      <form onSubmit={start} key={JSON.stringify(choices)}>
        <button type="submit" className="primary" aria-label={`New game of ${game.title}`}>
          New game
        </button>
        {choices.map(({ id, label, least, most, step, initial, isSeed }) => (
          <label key={id}>
            {label}
            <input
              name={id}
              type="number"
              min={least}
              max={most}
              step={step}
              required={!isSeed}
              defaultValue={isSeed ? "" : initial}
              placeholder="any"
            />
          </label>
        ))}
      </form>
      {seed && (
        <button
          type="button"
          className={styles.starter}
          onClick={() => {
            const today = seedOfDay(seed, new Date());
            begin(newGame(game, { [seed.id]: today }, game.standard), `${seed.label} ${today}`);
          }}
        >
          <b>{SEED_OF_THE_DAY.name}</b> <span>{SEED_OF_THE_DAY.about}</span>
        </button>
      )}
      {game.starters.map(({ id, name, about }) => (
        <button
          key={id}
          type="button"
          className={styles.starter}
          onClick={() => begin(starterGame(game, id, settings), name)}
        >
          <b>{name}</b> <span>{about}</span>
        </button>
      ))}
    </article>
  );
}
