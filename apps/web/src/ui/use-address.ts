import { usePathname, useSearchParams } from "next/navigation";
import { useLayoutEffect, useState } from "react";

/**
 * The page's whole address, including the part after `#`. It is undefined during server rendering. Use it inside a
 * `Suspense`.
 */
export function useAddress(): string | undefined {
  const route = `${usePathname()}?${useSearchParams()}`;
  const [address, setAddress] = useState<string>();
  // The router changes the address with no event, so it is read again for each route.
  useLayoutEffect(() => {
    const read = (): void => setAddress(location.href);
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, [route]);
  return address;
}
