import type { ReactElement } from "react";
import { Notice } from "../../ui/Notice.tsx";

export const metadata = { title: "Offline", robots: { index: false } };

/** The service worker shows this in place of a page that needs the server. */
export default function Page(): ReactElement {
  return (
    <Notice
      title="This page needs a connection"
      problem="You are offline, or the site cannot be reached. Shared cities, the gallery and the leaderboards will be back when it can. The games, the puzzles and your own cities work now."
    />
  );
}
