import { grouped } from "@simplecity/common/numbers";
import { findGame, type Game, rankedSeed, seedOfDay } from "@simplecity/engine";
import type { Leaderboard } from "@simplecity/sharing/contract";
import { Play } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactElement } from "react";
import { leaderboardFor, RANKED_GAMES } from "../../api/lists.ts";
import { fromDatabase, type Query, queryOf } from "../../share/page-data.ts";
import { Thumbnail } from "../../share/Thumbnail.tsx";
import { SiteTabs, Tabs } from "../../ui/Tabs.tsx";

export const metadata: Metadata = { title: "Leaderboards" };

function Challenge({ game, seed }: { game: Game; seed: number | undefined }): ReactElement {
  const choice = rankedSeed(game);
  const { label } = game.goal(game.start({}, game.standard));
  return (
    <section className="challenge card" aria-label="The challenge">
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
        href={`/play?game=${game.id}${choice ? `&${choice.id}=${seed}` : ""}`}
        className="button primary"
        prefetch={false}
      >
        <Play /> Play it
      </Link>
    </section>
  );
}

function Leaders({ game, entries }: { game: Game; entries: Leaderboard["entries"] }): ReactElement {
  if (entries.length === 0) return <p className="empty card">Nobody has won here yet. Be the first.</p>;
  return (
    <ol className="leaders card">
      {entries.map(({ id, rank, title, wonOn = 0, createdAt }) => (
        <li key={id}>
          <Link href={`/s/${id}`} prefetch={false}>
            <i data-rank={rank}>{rank}</i>
            <Thumbnail id={id} />
            <div>
              <b dir="auto">{title}</b>
              <span>{createdAt.slice(0, 10)}</span>
            </div>
            <strong>
              {game.turnName} {grouped(wonOn)}
            </strong>
            <span className="button small">
              <Play /> <span className="label">Watch</span>
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

export default async function Page(props: Query): Promise<ReactElement> {
  const query = await queryOf(props);
  if (!query.get("game")) query.set("game", (RANKED_GAMES.find(rankedSeed) ?? RANKED_GAMES[0])?.id ?? "");
  const game = findGame(query.get("game"));
  const board = await fromDatabase((server) => leaderboardFor(query, server));
  return (
    <main className="home lists">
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
          <Challenge game={game} seed={board.value.seed} />
          <Leaders game={game} entries={board.value.entries} />
        </>
      ) : (
        <p role="alert" className="empty card">
          {!board.ok && board.error}
        </p>
      )}
    </main>
  );
}
