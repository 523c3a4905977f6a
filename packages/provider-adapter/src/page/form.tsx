/** Edits config.yaml. Only the keys that were changed are sent, so the rest of the file stays as it is. */
import { Button, useAction } from '@dsh-gangway/page-kit';
import type { Config } from '@dsh-gangway/store';
import { type SyntheticEvent, useState } from 'react';
import { FIELDS, fromText, KEYS, toText } from '../settings/fields.ts';
import type { Overview } from '../settings/wire.ts';
import { ask } from './host.ts';
import { SettingRow } from './row.tsx';
import type { T } from './text/en.ts';

interface Props {
  readonly overview: Overview;
  readonly config: Config;
  readonly onSaved: (overview: Overview) => void;
  readonly t: T;
}

const GROUPS = ['agy', 'limits', 'runs'] as const;

export function ConfigForm({ overview, config, onSaved, t }: Props) {
  const [typed, setTyped] = useState<Partial<Record<keyof Config, string>>>({});
  const saving = useAction<boolean>();
  const textOf = (key: keyof Config) => typed[key] ?? toText(config[key]);
  const changed = KEYS.filter((key) => textOf(key) !== toText(config[key]));

  function edit(next: typeof typed): void {
    saving.reset();
    setTyped(next);
  }

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    saving.start(async () => {
      onSaved(await ask('save', Object.fromEntries(changed.map((key) => [key, fromText(FIELDS[key], textOf(key))]))));
      setTyped({});
      return true;
    });
  }

  return (
    <form onSubmit={save}>
      {GROUPS.map((group) => (
        <fieldset key={group} disabled={saving.busy}>
          <legend>{t(`group.${group}`)}</legend>
          {KEYS.filter((key) => FIELDS[key].group === group).map((key) => (
            <SettingRow
              key={key}
              name={key}
              value={textOf(key)}
              overriddenBy={overview.overridden[key]}
              suggestions={key === 'model' ? overview.models : undefined}
              onChange={(text) => edit({ ...typed, [key]: text })}
              t={t}
            />
          ))}
        </fieldset>
      ))}
      <div className="gwp-footer" data-active={changed.length > 0 || saving.result === true}>
        <p role="status" className={saving.error ? 'gwp-error' : saving.result ? 'gwp-success' : 'gwp-hint'}>
          {saving.error ?? (saving.result ? t('saved') : t('savesTo', { path: overview.configPath }))}
        </p>
        <Button disabled={changed.length === 0 || saving.busy} onClick={() => edit({})}>
          {t('discard')}
        </Button>
        <Button primary type="submit" disabled={changed.length === 0 || saving.busy}>
          {t('save')}
        </Button>
      </div>
    </form>
  );
}
