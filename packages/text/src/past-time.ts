const UNIT_MS: Record<string, number> = { m: 60_000, min: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** A span back from now, or a local date or time. Gives an ISO time, or undefined for anything else. */
export function parsePastTime(text: string): string | undefined {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/.exec(text) ?? [];
  const days = ['today', 'yesterday'].indexOf(text);
  const midnight = new Date(new Date().setHours(-24 * days, 0, 0, 0));
  // Without a time, a date would count as UTC.
  const date = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.length === 10 ? `${text}T00:00` : text) : Number.NaN;
  const time = new Date(
    days >= 0 ? midnight : amount ? Date.now() - Number(amount) * (UNIT_MS[unit] ?? Number.NaN) : date,
  );
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}
