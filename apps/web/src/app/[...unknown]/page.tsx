import { notFound } from "next/navigation";

/**
 * Catches unknown addresses. Following a link from Next's built-in 404 page reloads the whole site, which would
 * lose a city that is only in memory.
 */
export default function Page(): never {
  notFound();
}
