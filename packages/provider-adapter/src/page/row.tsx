import type { Config } from '@dsh-gangway/store';
import { useId } from 'react';
import { FIELDS } from '../settings/fields.ts';
import type { Overview } from '../settings/wire.ts';
import type { T, TextKey } from './text/en.ts';

interface Props {
  readonly name: keyof Config;
  readonly value: string;
  readonly overriddenBy?: string;
  readonly suggestions?: Overview['models'];
  readonly onChange: (text: string) => void;
  readonly t: T;
}

export function SettingRow({ name, value, overriddenBy, suggestions, onChange, t }: Props) {
  const id = useId();
  const { kind, choices } = FIELDS[name];
  const control = {
    id,
    value,
    disabled: overriddenBy !== undefined,
    'aria-describedby': `${id}-hint`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  const isRisky = name === 'signIn' && value === 'personal';
  return (
    <div className="gwp-row">
      <div>
        <label htmlFor={id}>{t(name)}</label>
        <p id={`${id}-hint`} className={isRisky ? 'gwp-warning' : 'gwp-hint'}>
          {t(`${name}.hint`)}
        </p>
        {overriddenBy && (
          <p className="gwp-warning">{overriddenBy === 'row' ? t('setBy.row') : t('setBy', { name: overriddenBy })}</p>
        )}
      </div>
      {choices ? (
        <span className="gwp-select">
          <select {...control}>
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {t(choice ? (`${name}.${choice}` as TextKey) : 'automatic')}
              </option>
            ))}
          </select>
        </span>
      ) : kind === 'list' ? (
        <textarea {...control} rows={2} spellCheck={false} placeholder={t('onePerLine')} />
      ) : (
        <input
          {...control}
          inputMode={kind === 'number' ? 'decimal' : 'text'}
          list={suggestions && `${id}-list`}
          placeholder={t(kind === 'number' ? 'default' : 'automatic')}
          autoComplete="off"
          spellCheck={false}
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((model) => (
            <option key={model.id} value={model.id} label={model.label} />
          ))}
        </datalist>
      )}
    </div>
  );
}
