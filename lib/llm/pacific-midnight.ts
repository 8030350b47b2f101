const HOUR_MS = 3_600_000;
const pacificDate = new Intl.DateTimeFormat("en-US", { timeZone: "America/Los_Angeles" });

/** When Gemini's daily quotas next start afresh. Stepping by hours is right on days of 23 or 25 hours too. */
export function nextPacificMidnight(now: number): number {
  const today = pacificDate.format(now);
  let hour = now - (now % HOUR_MS);
  while (pacificDate.format(hour) === today) hour += HOUR_MS;
  return hour;
}
