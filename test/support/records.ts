import { Records } from "../../packages/common/src/records.ts";

/** Records in memory. `disk` shows what they hold, what was set aside and what was reported, and can be made full or unreadable. */
export function memoryRecords(texts = {}) {
  const disk = { texts, aside: {}, reports: [], isFull: false, isUnreadable: false, reads: 0 };
  const full = { ok: false, error: "the disk is full" };
  const storage = {
    names: () => Object.keys(texts),
    placeOf: (name) => name,
    read(name) {
      disk.reads++;
      if (!(name in texts)) return undefined;
      return disk.isUnreadable ? { ok: false, error: "the disk failed" } : { ok: true, value: texts[name] };
    },
    write: (name, text) => (disk.isFull ? full : { ok: Boolean(Object.assign(texts, { [name]: text })) }),
    remove: (name) => delete texts[name],
    moveAside(name) {
      if (disk.isFull) return full;
      disk.aside[name] = texts[name];
      delete texts[name];
      return { ok: true, value: `aside/${name}` };
    },
  };
  return Object.assign(new Records(storage, "record", ({ message }) => disk.reports.push(message)), { disk });
}
