// The dailies nine weeks at a time, so that a browser downloads only the part with the day that it wants.
const DAYS_IN_PART = 63;

const PARTS = [
  () => import("./dailies-1.ts"),
  () => import("./dailies-2.ts"),
  () => import("./dailies-3.ts"),
  () => import("./dailies-4.ts"),
  () => import("./dailies-5.ts"),
  () => import("./dailies-6.ts"),
];

/** After the last daily, they repeat from the first. */
export const DAILY_COUNT: number = PARTS.length * DAYS_IN_PART;

export async function loadDailyLine(day: number): Promise<string> {
  const load = PARTS[Math.floor(day / DAYS_IN_PART) % PARTS.length] as (typeof PARTS)[number];
  return (await load()).LINES[day % DAYS_IN_PART] as string;
}
