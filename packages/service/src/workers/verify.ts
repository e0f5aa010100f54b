// Runs on a worker thread.
import type { Result } from "@simplecity/common/result";
import { type Verified, verifyCity } from "@simplecity/engine";

export interface Upload {
  bytes: Uint8Array;
  mostEffort: number;
}

export default function verify({ bytes, mostEffort }: Upload): Result<Verified> {
  return verifyCity(bytes, "The upload", mostEffort);
}
