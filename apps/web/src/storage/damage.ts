import { DamageLog } from "@simplecity/common/damage";

/** The damaged records that this page has met. The layout shows them. */
export const damageLog = new DamageLog();
