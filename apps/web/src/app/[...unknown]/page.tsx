import { notFound } from "next/navigation";

/** Leaving Next's own page for an unknown address reloads the site, which would lose a dropped city or an unsaved one. */
export default function Page(): never {
  notFound();
}
