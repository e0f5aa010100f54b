import { findGame, type Game, rankedSeed, seedOfDay } from "@simplecity/engine";
import { RANKED_GAMES } from "@simplecity/sharing/wording";
import { Play } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactElement } from "react";
import { pageData, type Query, queryOf } from "../../server/page-data.ts";
import { IslandChallenge } from "../../share/IslandChallenge.tsx";
import { Leaders } from "../../share/Leaders.tsx";
import listsStyles from "../../share/lists.module.css";
import { Refresh } from "../../share/Refresh.tsx";
import pageStyles from "../../ui/page.module.css";
import { SiteTabs, Tabs } from "../../ui/Tabs.tsx";
import styles from "./page.module.css";

export const metadata: Metadata = { title: "Leaderboards" };

function Challenge({ game, seed }: { game: Game; seed: number | undefined }): ReactElement {
  const choice = rankedSeed(game);
  const { label } = game.goal(game.start({}, game.standard));
  return (
    <section className={`${styles.challenge} card`} aria-label="The challenge">
      <div>
        <h2>
          {!choice
            ? game.title
            : seed === seedOfDay(choice, new Date())
              ? "Seed of the day"
              : `${choice.label} ${seed}`}
        </h2>
        <p>
          Reach {label} in the fewest {game.turnName.toLowerCase()}s, from a new game under the standard
          rules. Then share it, listed.
        </p>
      </div>
      {choice && (
        <form className="row" key={seed}>
          <input type="hidden" name="game" value={game.id} />
          <label>
            {choice.label}{" "}
            <input
              name="seed"
              type="number"
              min={choice.least}
              max={choice.most}
              defaultValue={seed}
              placeholder="today's"
            />
          </label>
          <button type="submit">Show</button>
        </form>
      )}
      <Link
        href={`/play?game=${game.id}${choice ? `&${choice.id}=${seed}` : ""}&ranked`}
        className="button primary"
        prefetch={false}
      >
        <Play /> Play it
      </Link>
    </section>
  );
}

export default async function Page(props: Query): Promise<ReactElement> {
  const query = await queryOf(props);
  const board = await pageData("leaderboard");
  const game = findGame(board.ok ? board.value.game : query.get("game"));
  return (
    <main className={`${pageStyles.page} ${listsStyles.lists}`}>
      <Refresh rendering={crypto.randomUUID()} />
      <SiteTabs here="Leaderboards" />
      <header>
        <h1>Leaderboards</h1>
        <Tabs
          label="Games"
          here={game?.title ?? ""}
          tabs={RANKED_GAMES.map(({ id, title }) => [title, `/leaderboard?game=${id}`])}
        />
      </header>
      {board.ok && game ? (
        <>
          {game.rounds && board.value.seed !== undefined ? (
            <IslandChallenge
              seed={board.value.seed}
              serverDate={new Date().toISOString().slice(0, 10)}
              wantsToday={!query.get("seed") && !query.get("date")}
            />
          ) : (
            <Challenge game={game} seed={board.value.seed} />
          )}
          <Leaders board={board.value} turnName={game.turnName} ranksLosses={Boolean(game.rounds)} />
        </>
      ) : (
        <p role="alert" className={`${listsStyles.empty} card`}>
          {!board.ok && board.error}
        </p>
      )}
    </main>
  );
}
