import type { ReactElement } from "react";

export function Thumbnail({ id }: { id: string }): ReactElement {
  return <img src={`/s/${id}/thumbnail.webp`} alt="" width={600} height={352} loading="lazy" />;
}
