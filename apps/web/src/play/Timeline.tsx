// The buttons that run and step the game, and a chart that can be dragged to move through its history.
import { Pause, Play, Rabbit, Rocket, Snail, StepForward } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CommandButton, type ControllerProps } from "./CommandButton.tsx";
import styles from "./Timeline.module.css";

const SAMPLES = 160;

/** Dragging to the end of the chart returns a player to the live game. With `watching`, it stays a replay. */
export function Timeline({
  screen,
  controller,
  watching = false,
}: ControllerProps & { watching?: boolean }): ReactElement {
  const [stat, setStat] = useState(screen.goal.stat);
  const { turns, turn, running, speed, game } = screen;
  const values = controller.history.series(stat, SAMPLES).map(({ value }) => value);
  const low = Math.min(0, ...values);
  const high = Math.max(1, ...values);
  const points = (values.length > 1 ? values : [...values, ...values])
    .map((value, i, all) => `${(100 * i) / (all.length - 1)},${38 - (34 * (value - low)) / (high - low)}`)
    .join(" ");
  const SpeedIcon = [Snail, Rabbit, Rocket][speed] ?? Snail;
  const playing = { screen, controller };
  const scrub = (to: number): void => {
    if (to < turns.last || watching) controller.seekTurn(to);
    else if (screen.replaying) controller.command("replay");
  };
  return (
    <section className={`${styles.timeline} card`} aria-label="Time">
      <CommandButton id="run" {...playing}>
        {running ? <Pause /> : <Play />}
      </CommandButton>
      <CommandButton id="speed" {...playing}>
        <SpeedIcon />
      </CommandButton>
      <select aria-label="What the chart shows" value={stat} onChange={({ target }) => setStat(target.value)}>
        {screen.stats.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <div className={styles.chart}>
        <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,40 ${points} 100,40`} />
          <polyline points={points} vectorEffect="non-scaling-stroke" />
        </svg>
        <input
          type="range"
          aria-label={`${game.turnName} shown`}
          min={turns.first}
          max={turns.last}
          value={turn}
          disabled={turns.first === turns.last}
          onChange={({ target }) => scrub(Number(target.value))}
        />
      </div>
      <CommandButton id="turn" className={watching ? "icon" : "primary"} {...playing}>
        <StepForward />
      </CommandButton>
    </section>
  );
}
