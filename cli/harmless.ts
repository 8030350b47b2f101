/** Words from a title, a file or a service must not be able to send the terminal an escape sequence. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}
