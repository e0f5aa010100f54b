export function feedbackPage(_: unknown): string {
  return "";
}
