import { shorten } from "@simplecity/common/escaping";
import type { Game } from "@simplecity/engine";
import { typedFor } from "@simplecity/engine/dialogues";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, type RefObject, useMemo } from "react";
import { CityPicture } from "../ui/CityPicture.tsx";
import styles from "./Reference.module.css";
import type { ReferenceRun } from "./reference-run.ts";

const LONGEST_SHOWN = 50_000;

/** Shows the city and the reference output after one command. */
export function Reference({
  game,
  referenceRun: { replay, positions },
  chosen,
  firstWrong,
  isRightBefore,
  onChoose,
  ref,
}: {
  game: Game;
  referenceRun: ReferenceRun;
  chosen: number;
  firstWrong?: number;
  /** Whether all of the output before that command is known to be right. */
  isRightBefore: boolean;
  onChoose(index: number): void;
  ref: RefObject<HTMLElement | null>;
}): ReactElement {
  const index = Math.min(chosen, replay.commands.length - 1);
  const command = replay.commands[index];
  const moment = positions[index];
  const city = useMemo(() => {
    const state = moment?.history.stateAt(Math.min(moment.position, moment.history.length));
    return state ? { scene: game.scene(state), size: game.size(state) } : undefined;
  }, [moment, game]);
  return (
    <section className={`card ${styles.reference}`} ref={ref}>
      <div className="row">
        <button
          type="button"
          className="icon"
          aria-label="Previous command"
          disabled={index <= 0}
          onClick={() => onChoose(index - 1)}
        >
          <ChevronLeft />
        </button>
        <input
          type="range"
          aria-label="Command"
          max={replay.commands.length - 1}
          value={index}
          onChange={({ target }) => onChoose(Number(target.value))}
        />
        <button
          type="button"
          className="icon"
          aria-label="Next command"
          disabled={index >= replay.commands.length - 1}
          onClick={() => onChoose(index + 1)}
        >
          <ChevronRight />
        </button>
      </div>
      <h2>
        {index + 1} of {replay.commands.length}: {command?.label}{" "}
        <code>{command && shorten(typedFor(replay, command).typed, 40)}</code>
      </h2>
      {index === firstWrong && (
        <p className="chip bad">
          Your output {isRightBefore && "first "}goes wrong here. This is the right city.
        </p>
      )}
      {city && <CityPicture {...city} label="The city after this command" />}
      <textarea
        readOnly
        aria-label="The reference output"
        wrap="off"
        value={shorten(
          replay.output.slice(replay.commands[index - 1]?.outputEnd ?? 0, command?.outputEnd),
          LONGEST_SHOWN,
        )}
      />
    </section>
  );
}
