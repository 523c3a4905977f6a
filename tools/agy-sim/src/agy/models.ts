import { since, startOptions } from './context.ts';

const LEVEL = /-(low|medium|high|xhigh|max)$/;

const DEFAULT_MODELS = [
  ...Object.entries({
    'gemini-4-argon': 'Gemini 4 Argon',
    'gemini-3.8-flash': 'Gemini 3.8 Flash',
    'claude-opus-5-5': 'Claude Opus 5.5',
    'claude-sonnet-5-5': 'Claude Sonnet 5.5',
  }).flatMap(([base, name]) =>
    ['Low', 'Medium', 'High'].map((level) => ({ id: `${base}-${level.toLowerCase()}`, label: `${name} (${level})` })),
  ),
  { id: 'gpt-oss-120b-medium', label: 'GPT-OSS 120B (Medium)' },
];

export const models = (startOptions.models ?? DEFAULT_MODELS).map((model) =>
  typeof model === 'string' ? { id: model, label: model } : model,
);

/** agy's objection to a choice of model and effort, if it has one. */
export function modelError(model = '', effort = ''): string | undefined {
  const reason = model === '' ? effortProblem(effort) : modelProblem(model, effort);
  return reason && `invalid model selection (--model "${model}" --effort "${effort}"): ${reason}`;
}

function effortProblem(effort: string): string | undefined {
  return effort === '' ? undefined : modelProblem(models[0]?.id.replace(LEVEL, '') ?? '', effort);
}

function modelProblem(model: string, effort: string): string | undefined {
  if (models.some(({ id }) => id === model)) {
    const own = LEVEL.exec(model)?.[1];
    if (effort === '' || effort === own) return undefined;
    return own
      ? `--model ${model} conflicts with --effort=${effort}`
      : `--effort is not supported for model "${model}"`;
  }
  const levels = models.filter(({ id }) => id.replace(LEVEL, '') === model).map(({ id }) => id.slice(model.length + 1));
  if (levels.length === 0) {
    const list = models.map(({ label }) => `\n  ${label}`).join('');
    return `model ${model} is not recognized as a known model or custom model in settings\nAvailable models:${list}`;
  }
  if (effort === '') return since('1.3.4') ? undefined : `--model ${model} requires --effort`;
  return levels.includes(effort) ? undefined : `${model} has no "${effort}" effort (available: ${levels.join(', ')})`;
}
