/** What has been typed and not saved, and what is wrong with it. */
import { useState } from 'react';
import { KEYS, type Key } from '../settings/fields.ts';
import type { Edits, FieldProblems } from '../settings/wire.ts';

export interface Draft {
  readonly edits: Edits;
  readonly problems: FieldProblems;
  readonly hasEdits: boolean;
  /** `saved` is what the field shows without an edit. */
  edit(key: Key, text: string, saved: string): void;
  /** Takes the keyboard to the first of them. */
  showProblems(problems: FieldProblems): void;
  clear(): void;
}

/** DSH drops the page when its settings close or show another section, and cannot be asked to wait. */
let keptEdits: Edits = {};

export const fieldId = (key: Key) => `gwp-${key}`;

export function useDraft(): Draft {
  const [edits, setEdits] = useState(keptEdits);
  const [problems, setProblems] = useState<FieldProblems>({});
  const keep = (next: Edits) => setEdits((keptEdits = next));
  return {
    edits,
    problems,
    hasEdits: Object.keys(edits).length > 0,
    edit(key, after, saved) {
      const { [key]: { before } = { before: saved }, ...others } = edits;
      keep(after === saved ? others : { ...others, [key]: { before, after } });
      setProblems({ ...problems, [key]: undefined });
    },
    showProblems(found) {
      setProblems(found);
      const first = KEYS.find((key) => found[key]);
      const field = first && document.getElementById(fieldId(first));
      field?.focus({ preventScroll: true });
      field?.scrollIntoView({ block: 'center' });
    },
    clear() {
      keep({});
      setProblems({});
    },
  };
}
