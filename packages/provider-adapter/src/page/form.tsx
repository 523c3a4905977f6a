/** Edits config.yaml. The fields scroll above the Save bar, so that it never covers one. */
import { Button, useAction } from '@dsh-gangway/page-kit';
import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { FIELDS, KEYS, toText } from '../settings/fields.ts';
import type { Overview } from '../settings/wire.ts';
import type { Draft } from './draft.ts';
import { callHost } from './host.ts';
import { SettingRow } from './row.tsx';
import type { T } from './text/en.ts';

interface Props {
  readonly overview?: Overview;
  readonly draft: Draft;
  readonly reload: () => Promise<void>;
  /** What stands above the fields. */
  readonly children: ReactNode;
  readonly t: T;
}

const GROUPS = ['agy', 'limits', 'runs'] as const;

export function ConfigForm({ overview, draft, reload, children, t }: Props) {
  const saving = useAction<'saved' | 'refused'>();
  const hasPressedEscape = useFirstEscape(draft);
  const config = overview?.config;
  const canSave = draft.hasEdits && !saving.busy;

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    if (!canSave) return;
    saving.start(async () => {
      const { problems } = await callHost('save', draft.edits);
      draft.showProblems(problems);
      if (Object.keys(problems).length > 0) return 'refused';
      await reload();
      draft.clear();
      return 'saved';
    });
  }

  const waiting = hasPressedEscape ? 'escape' : saving.busy ? 'busy' : draft.hasEdits ? 'unsaved' : undefined;
  const state = saving.result && !hasPressedEscape ? saving.result : waiting;
  return (
    <form className="gwp" onSubmit={save}>
      <div className="gwp-body">
        {children}
        {config &&
          GROUPS.map((group) => (
            <fieldset key={group}>
              <legend>{t(`group.${group}`)}</legend>
              {KEYS.filter((key) => FIELDS[key].group === group).map((key) => (
                <SettingRow
                  key={key}
                  name={key}
                  text={draft.edits[key]?.after ?? toText(key, config[key])}
                  problem={draft.problems[key]}
                  overview={overview}
                  onChange={(text) => {
                    if (saving.busy) return;
                    saving.reset();
                    draft.edit(key, text, toText(key, config[key]));
                  }}
                  t={t}
                />
              ))}
            </fieldset>
          ))}
        {config && <p className="gwp-hint">{t('savesTo', { path: overview.configPath })}</p>}
      </div>
      {config && (
        <div className="gwp-footer">
          <p role="status" data-state={saving.error ? 'refused' : state}>
            {saving.error ?? (state && t(`save.${state}`))}
          </p>
          <Button
            disabled={!canSave}
            onClick={() => {
              saving.reset();
              draft.clear();
            }}
          >
            {t('discard')}
          </Button>
          <Button primary type="submit" disabled={!canSave}>
            {t('save')}
          </Button>
        </div>
      )}
    </form>
  );
}

/** Keeps one Escape from DSH, which would close its settings, while there are edits. True once it has. */
function useFirstEscape({ edits, hasEdits }: Draft): boolean {
  const [warnedOf, setWarnedOf] = useState<Draft['edits']>();
  const hasWarned = warnedOf === edits;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !hasEdits || hasWarned) return;
      event.stopPropagation();
      setWarnedOf(edits);
    }
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  });
  return hasWarned;
}
