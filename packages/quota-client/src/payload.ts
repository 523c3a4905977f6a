import type { Report } from '@dsh-gangway/agy-runner';

/** Reads the data of a report, which must be the one that was asked for. */
export function readPayload<T>(
  report: Report<{ name: string; data: unknown }>,
  name: string,
  parse: (data: unknown) => T | undefined,
): Report<T> {
  if (!report.ok) return report;
  const value = report.value.name === name ? parse(report.value.data) : undefined;
  if (value !== undefined) return { ok: true, value };
  return {
    ok: false,
    failure: {
      kind: 'unknown',
      message: `agy's ${name} report has a shape that Gangway does not know; update Gangway.`,
    },
  };
}
