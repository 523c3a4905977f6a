/** Collects what the feature tests found, for `gangway doctor`. */
import { messageOf } from '@dsh-gangway/text';

export interface Findings {
  /** Each seam, and the branch that was taken there. */
  readonly found: Readonly<Record<string, string>>;
  /** Each feature that does not work, and why. */
  readonly missing: Readonly<Record<string, string>>;
}

export interface Features {
  found(seam: string, branch: string): void;
  missing(feature: string, why: unknown): void;
  findings(): Findings;
  /** Calls `save` with the findings so far, and again after each burst of changes. */
  reportTo(save: (findings: Findings) => unknown): void;
}

export function collectFeatures(): Features {
  const notes = new Map<string, { kind: keyof Findings; text: string }>();
  let save: ((findings: Findings) => unknown) | undefined;
  let isScheduled = false;

  function findings(): Findings {
    const result: Record<keyof Findings, Record<string, string>> = { found: {}, missing: {} };
    for (const [name, { kind, text }] of notes) result[kind][name] = text;
    return result;
  }

  function report(): void {
    if (isScheduled) return;
    isScheduled = true;
    Promise.resolve()
      .then(() => {
        isScheduled = false;
        return save?.(findings());
      })
      // A report that cannot be saved has nowhere else to go.
      .catch(() => {});
  }

  function note(kind: keyof Findings, name: string, text: string): void {
    const known = notes.get(name);
    if (known?.kind === kind && known.text === text) return;
    notes.set(name, { kind, text });
    report();
  }

  return {
    found: (seam, branch) => note('found', seam, branch),
    missing: (feature, why) => note('missing', feature, messageOf(why)),
    findings,
    reportTo(saver) {
      save = saver;
      report();
    },
  };
}
