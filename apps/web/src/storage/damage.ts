import { DamageLog } from "@simplecity/common/damage";

/** The damaged records that this page has found. The root layout reports them to the player. */
export const damageLog = new DamageLog();
