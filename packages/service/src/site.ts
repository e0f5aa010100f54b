// What the service needs of the site that it serves. The site's entry hands it in.
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Result } from "@simplecity/common/result";
import type { Challenge } from "@simplecity/engine/puzzles";
import type { Entry, Gallery, Leaderboard } from "@simplecity/sharing/contract";

/** What the service reads for the pages that show what is stored, so that no page reaches the database. */
export interface PageData {
  gallery: Result<Gallery>;
  leaderboard: Result<Leaderboard>;
  /** Undefined if there is no such city. */
  city: Result<{ entry: Entry; isListed: boolean } | undefined>;
}

export interface PageRequest extends Partial<PageData> {
  /** What links begin with. */
  origin: string;
}

export type RenderPage = (
  request: IncomingMessage,
  response: ServerResponse,
  page: PageRequest,
) => Promise<void>;

interface CityPicture {
  /** A preview is for chat apps, with the title. A thumbnail is the city alone, on nothing. */
  kind: "preview" | "thumbnail";
  save: string;
  title: string;
  caption: string[];
}

/** A puzzle's preview is its empty board. */
export type PictureRequest = CityPicture | { kind: "puzzle"; challenge: Challenge };

/** The modules that worker threads run, each by its default export. */
export interface WorkerFiles {
  /** This package's `verify`. */
  verify: URL;
  /** From a `PictureRequest` to the picture's bytes. */
  paint: URL;
}

export interface Site {
  /** Where the embedded database is kept, unless the operator says otherwise. */
  dataFolder: string;
  workers: WorkerFiles;
  /** Called once, before `server` listens. */
  preparePages(options: { server: Server; port: number; dev: boolean }): Promise<RenderPage>;
}
