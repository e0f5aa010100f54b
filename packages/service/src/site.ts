// The interface between the service and the site. The site's entry point passes it to `runService`.
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Result } from "@simplecity/common/result";
import type { Challenge } from "@simplecity/engine/puzzles";
import type { Entry, Gallery, Leaderboard } from "@simplecity/sharing/contract";

/** The data for pages that show stored cities. The service reads it, so that no page queries the database. */
export interface PageData {
  gallery: Result<Gallery>;
  leaderboard: Result<Leaderboard>;
  /** Undefined if there is no such city. */
  city: Result<{ entry: Entry; isListed: boolean } | undefined>;
}

export interface PageRequest extends Partial<PageData> {
  /** The scheme and host to use in links. */
  origin: string;
}

export type RenderPage = (
  request: IncomingMessage,
  response: ServerResponse,
  page: PageRequest,
) => Promise<void>;

interface CityPicture {
  /** A preview is for chat apps, and includes the title. A thumbnail is only the city, on a transparent background. */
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
  /** Takes a `PictureRequest`, and returns the picture's bytes. */
  paint: URL;
}

export interface Site {
  /** Where the embedded database is kept, unless the operator says otherwise. */
  dataFolder: string;
  workers: WorkerFiles;
  /** Called once, before `server` listens. */
  preparePages(options: { server: Server; port: number; dev: boolean }): Promise<RenderPage>;
}
