export const CHECKSUM_LENGTH = 6;

/** FNV-1a of a text. It uses only letters and digits, since a chat would leave a last `-` or `_` out of a link. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 1).toString(36).padStart(CHECKSUM_LENGTH, "0");
}
