import { FIELDS, type Key } from '../settings/fields.ts';
import type { FieldProblem, Overview } from '../settings/wire.ts';
import { fieldId } from './draft.ts';
import { wordFieldProblem } from './problems.ts';
import type { T, TextKey } from './text/en.ts';

interface Props {
  readonly name: Key;
  readonly text: string;
  readonly problem?: FieldProblem;
  readonly overview: Overview;
  readonly onChange: (text: string) => void;
  readonly t: T;
}

const MAX_VISIBLE_LINES = 8;

export function SettingRow({ name, text, problem: found, overview, onChange, t }: Props) {
  const id = fieldId(name);
  const { kind, choices } = FIELDS[name];
  const overriddenBy = overview.overridden[name];
  // It can still be saved, since the terminal or an MCP host may have the variable.
  const isIncomplete = name === 'signIn' && overview.incompleteSignIns.some((signIn) => signIn === text);
  const problem: FieldProblem | undefined = isIncomplete ? { reason: 'incomplete-sign-in' } : found;
  const isNumber = kind === 'number' || kind === 'whole';
  const control = {
    id,
    value: text,
    disabled: overriddenBy !== undefined,
    'aria-invalid': problem !== undefined,
    'aria-describedby': `${id}-problem ${id}-hint`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <div className="gwp-row">
      <div>
        <label htmlFor={id}>{t(name)}</label>
        <p id={`${id}-hint`} className={name === 'signIn' && text === 'personal' ? 'gwp-warning' : 'gwp-hint'}>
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
        <textarea
          {...control}
          rows={Math.min(text.split('\n').length + 1, MAX_VISIBLE_LINES)}
          spellCheck={false}
          placeholder={t('onePerLine')}
        />
      ) : (
        <input
          {...control}
          inputMode={isNumber ? 'decimal' : 'text'}
          list={name === 'model' ? `${id}-list` : undefined}
          placeholder={t(kind === 'text' ? 'automatic' : 'default')}
          autoComplete="off"
          spellCheck={false}
        />
      )}
      {name === 'model' && (
        <datalist id={`${id}-list`}>
          {overview.models.map((model) => (
            <option key={model.id} value={model.id} label={model.label} />
          ))}
        </datalist>
      )}
      {problem && (
        <p id={`${id}-problem`} role="alert" className="gwp-error">
          {wordFieldProblem(t, name, problem, text)}
          {problem.reason === 'unknown-model' && overview.models.length > 0 && (
            <> {t('models', { names: overview.models.map((model) => model.id).join(', ') })}</>
          )}
        </p>
      )}
    </div>
  );
}
