/** Moves a turn on to the next of `fallbackModels`, and says so in the chat. */
import { fallbackModel, isWorthAnotherModel, readyAgy } from '@dsh-gangway/agy-access';
import { chooseModel, nameOfModel } from '../catalog.ts';
import type { StepFailure } from '../failures.ts';
import type { StepContext } from './context.ts';

/** The model that answers comes first, because a narrow window cuts the line. */
const NOTICES = {
  en: {
    quota: (next: string, failed: string) => `${next} takes over: ${failed} has no quota left.`,
    reserve: (next: string, failed: string) => `${next} takes over: ${failed} has reached your quota reserve.`,
    capacity: (next: string, failed: string) => `${next} takes over: ${failed} has no capacity.`,
  },
  zh: {
    quota: (next: string, failed: string) => `改由 ${next} 回答：${failed} 的额度已用完。`,
    reserve: (next: string, failed: string) => `改由 ${next} 回答：${failed} 只剩预留额度。`,
    capacity: (next: string, failed: string) => `改由 ${next} 回答：${failed} 暂时没有容量。`,
  },
};

/** False if no other model would help, or none has quota. */
export async function failOver(step: StepContext, { cause }: StepFailure): Promise<boolean> {
  const { services, request, turn, language } = step;
  const ready = isWorthAnotherModel(cause.kind) && (await readyAgy(services).catch(() => undefined));
  if (!ready) return false;
  const selected = chooseModel(services, ready.config, request).model;
  const next = fallbackModel(services, ready, [request.model, selected, ...turn.fallbackModels]);
  if (!next) return false;

  const failed = turn.fallbackModels.at(-1) ?? selected ?? request.model;
  turn.fallbackModels = [...turn.fallbackModels, next];
  const reason = cause.kind === 'capacity' ? 'capacity' : cause.facts?.reason === 'reserve' ? 'reserve' : 'quota';
  if (language)
    step.writer.notice(NOTICES[language()][reason](nameOfModel(services, next), nameOfModel(services, failed)));
  return true;
}
