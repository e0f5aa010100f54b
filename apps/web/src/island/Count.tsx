// A round's count, line by line. It fills in while Build is played out, and is whole with reduced motion.
import { grouped, signed } from "@simplecity/common/numbers";
import type { BuildMoment, Receipt } from "@simplecity/engine/islands";
import type { ReactElement } from "react";
import { CardPicture } from "./art/card-pictures.tsx";
import { PiecePicture } from "./art/symbols.tsx";
import styles from "./Count.module.css";

export function Count({
  receipt,
  building,
  onDone,
}: {
  receipt: Receipt;
  building?: BuildMoment;
  onDone(): void;
}): ReactElement {
  const { round, score, target, passes } = receipt;
  const begun = building?.passes.length ?? passes.length;
  const counted = building?.total ?? score;
  const isDone = !building || building.phase === "done";
  const isPassed = score >= target;
  const verdict = `Round ${round} ${isPassed ? "passed" : "missed"}`;
  return (
    <>
      <h2 key={String(isDone)} className={styles.verdict} data-passed={isDone ? isPassed : undefined}>
        {isDone
          ? `${verdict}: ${grouped(score)}, target ${grouped(target)}`
          : begun > 0
            ? "Counting up…"
            : "People are moving in…"}
      </h2>
      <ol className={styles.passes}>
        {passes.map(({ card, label, added, total }, index) => (
          <li
            key={label}
            data-state={index >= begun ? "waiting" : index === begun - 1 && !isDone ? "firing" : "counted"}
          >
            {card ? <CardPicture id={card.id} /> : <PiecePicture kind="" />}
            <span>{label}</span>{" "}
            <b>{counted > total - added && signed(Math.min(added, counted - total + added))}</b>
          </li>
        ))}
      </ol>
      <button type="button" className={building ? "" : "primary"} data-first onClick={onDone}>
        {building ? "Skip" : "Continue"}
      </button>
    </>
  );
}
