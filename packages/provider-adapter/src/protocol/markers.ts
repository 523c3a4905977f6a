/**
 * The markers that give structure to agy's one text channel. Each carries a tag that occurs nowhere in what it
 * frames. So data needs no escaping, reaches the model byte for byte, and still cannot pass for a marker.
 */
import { randomBytes } from 'node:crypto';

export interface Element {
  readonly name: 'system' | 'user' | 'assistant' | 'call' | 'result' | 'note';
  readonly attributes?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly body: string;
}

/** The preferred tag if it is still free, since an unchanged opening hits the prompt cache. Else a new one. */
export function chooseTag(isTaken: (tag: string) => boolean, preferred?: string): string {
  let tag = preferred;
  while (tag === undefined || isTaken(tag)) tag = `g${randomBytes(4).toString('hex')}`;
  return tag;
}

export function isTag(value: unknown): value is string {
  return typeof value === 'string' && /^g[0-9a-f]{8}$/.test(value);
}

export function mark(tag: string, { name, attributes = {}, body }: Element): string {
  const shown = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === false
      ? []
      : value === true
        ? ` ${key}`
        : ` ${key}=${JSON.stringify(String(value))}`,
  );
  return `<${tag}:${name}${shown.join('')}>\n${body}\n</${tag}:${name}>`;
}
