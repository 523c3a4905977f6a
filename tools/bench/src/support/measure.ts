import { readFileSync } from 'node:fs';

/** One line of the report. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly baseline?: string;
  readonly figure?: string;
  readonly target?: string;
  readonly met?: boolean;
}

export type Suite = () => AsyncGenerator<Row>;

export async function timed(work: () => unknown): Promise<number> {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median of each sampler. They take turns, after one round that warms caches, so that noise hits all alike. */
export async function medians<Name extends string>(
  rounds: number,
  samplers: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<number>>(samplers).map(([name, sample]) => ({
    name,
    sample,
    values: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { sample, values } of round % 2 ? entries : entries.toReversed()) {
      const value = await sample();
      if (round > 0) values.push(value);
    }
  }
  return Object.fromEntries(entries.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

const ms = (value: number) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

export function ratio(work: string, ours: number, [name, baseline]: [string, number], limit?: number): Row {
  const figure = `${(ours / baseline).toFixed(2)}x`;
  return {
    work,
    ours: ms(ours),
    baseline: `${name}: ${ms(baseline)}`,
    figure,
    ...(limit && { target: `${limit}x`, met: ours / baseline <= limit }),
  };
}

export function added(work: string, ours: number, [name, baseline]: [string, number], limitMs?: number): Row {
  const figure = `${ours < baseline ? '-' : '+'}${ms(Math.abs(ours - baseline))}`;
  return {
    work,
    ours: ms(ours),
    baseline: `${name}: ${ms(baseline)}`,
    figure,
    ...(limitMs && { target: `+${limitMs} ms`, met: ours - baseline <= limitMs }),
  };
}

export function amount(work: string, value: number, unit: string, limit?: number, baseline?: [string, number]): Row {
  const show = (number: number) => `${Number(number.toFixed(number < 20 ? 1 : 0))} ${unit}`;
  return {
    work,
    ours: show(value),
    ...(baseline && { baseline: `${baseline[0]}: ${show(baseline[1])}` }),
    ...(limit !== undefined && { target: show(limit), met: value <= limit }),
  };
}

/** Resident memory in MiB, now or at its peak. The benchmark reads it from Linux's /proc. */
export function memoryOf(pid: number, which: 'now' | 'peak'): number {
  const field = new RegExp(`${which === 'now' ? 'VmRSS' : 'VmHWM'}:\\s+(\\d+)`);
  return Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export const SUCCESS = /^status=SUCCESS/;

/** The value of `key=value` in a tool's result. */
export const wordOf = (key: string, text: string) => new RegExp(`\\b${key}=(\\S+)`).exec(text)?.[1];

/** A figure means nothing if the work failed. */
export function expectText(text: string, pattern: RegExp): string {
  if (!pattern.test(text)) throw new Error(`Expected ${pattern}, but got: ${text.slice(0, 500)}`);
  return text;
}
