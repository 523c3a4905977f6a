const DAY_MS = 864e5;
const UNIT_MS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5, d: DAY_MS };

/** No plan's window is longer than a month. A wrong date far ahead would block a model for good. */
const LONGEST_MS = 32 * DAY_MS;

const LEAD_IN = /\b(?:resets?|refresh(?:es)?|retry|try again) (?:in|after) /gi;
const PART =
  /(\d{1,15}(?:\.\d{1,15})?) ?(ns|us|µs|ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)(?![a-z]),? ?(?:and )?/giy;

/** The last wait that a text states, as a Go duration (`22h3m37s`) or in words (`2 days, 5 hours`). */
export function statedDelayMs(text: string): number | undefined {
  return [...text.matchAll(LEAD_IN)]
    .map((leadIn) => durationMs(text.slice(leadIn.index + leadIn[0].length)))
    .findLast((delay) => delay !== undefined);
}

function durationMs(text: string): number | undefined {
  const parts = [...text.matchAll(PART)].map(([, amount, word = '']) => {
    const unit = word.toLowerCase();
    return Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? 0);
  });
  const total = Math.ceil(parts.reduce((sum, part) => sum + part, 0));
  return parts.length > 0 && total <= LONGEST_MS ? total : undefined;
}

/** The Gemini API counts its days in Pacific time. */
export function untilDailyResetMs(now: number): number {
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone: 'America/Los_Angeles', timeStyle: 'medium' });
  const sinceMidnightMs = (time: number) =>
    clock
      .format(time)
      .split(':')
      .reduce((seconds, part) => seconds * 60 + Number(part), 0) *
      1000 +
    (time % 1000);
  const guess = now - sinceMidnightMs(now) + DAY_MS;
  // The guess is an hour off on a day when the clocks change.
  const off = sinceMidnightMs(guess);
  return guess + (off > DAY_MS / 2 ? DAY_MS - off : -off) - now;
}
