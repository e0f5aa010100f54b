// The service's routes, as a script would use them.
import { expect } from "vitest";
import { harbor, makeSave } from "../../packages/engine/src/play.ts";
import { dailyPuzzle } from "../../packages/engine/src/puzzles.ts";
import { played } from "./cities.ts";

export const SMALL = makeSave(played(harbor, { upTo: 8 }));

export const post = (url, body = SMALL, query = {}, headers = {}) =>
  fetch(`${url}/api/saves?${new URLSearchParams(query)}`, { method: "POST", body, headers, duplex: "half" });

export async function share(url, body, query) {
  const response = await post(url, body, query);
  if (response.status !== 201) throw new Error(`${response.status}: ${await response.text()}`);
  return response.json();
}

export const get = async (url, path) => (await fetch(url + path)).json();
export const statusOf = async (url, path) => (await fetch(url + path)).status;
export const remove = (url, id, token) =>
  fetch(`${url}/api/saves/${id}`, {
    method: "DELETE",
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
/** Every refusal must be JSON with a sentence in it. */
export const refusal = async (response) => [(await response).status, (await (await response).json()).error];

/** The best answer to the first daily puzzle, from the player whose secret is made of this letter. */
export const handIn = (url, letter, rest = {}) =>
  fetch(`${url}/api/puzzles/2026-12-21/results`, {
    method: "POST",
    body: JSON.stringify({
      player: letter.repeat(32),
      placements: dailyPuzzle("2026-12-21").rating.answer,
      ...rest,
    }),
  });

/** What `refusal` should give. */
export const says = (status, text) => [status, expect.stringContaining(text)];
