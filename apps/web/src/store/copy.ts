import type { Store } from "./store.ts";

const AT_ONCE = 32;

/** Copies the saves that `to` lacks, in their order, with their links and delete tokens. No quota applies. */
export async function copySaves(from: Store, to: Store): Promise<number> {
  let copied = 0;
  await to.check();
  for (
    let rows = await from.after(0, AT_ONCE);
    rows.length > 0;
    rows = await from.after(rows.at(-1)?.serial ?? 0, AT_ONCE)
  ) {
    const lacking = await Promise.all(
      rows.map(async ({ id }) => ((await to.find(id)) ? undefined : from.read(id))),
    );
    const added = rows.flatMap(({ serial: _, bytes: __, ...row }, i) => {
      const save = lacking[i]?.save;
      return save === undefined ? [] : to.add({ ...row, save }, Number.POSITIVE_INFINITY);
    });
    copied += (await Promise.all(added)).length;
  }
  return copied;
}
