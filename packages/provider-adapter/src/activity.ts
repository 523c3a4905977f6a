/** A step of the model in the live status that the indicator and `agy_status` read. */
import { randomUUID } from 'node:crypto';
import { type Agent, type Dsh, directoryOf } from '@dsh-gangway/dsh-compat';
import {
  type ActivityWriter,
  beginActivity,
  endActivity,
  isRunning,
  listActivities,
  realPathIfAny,
} from '@dsh-gangway/store';

export interface ShownStep extends ActivityWriter {
  end(status: 'SUCCESS' | 'ERROR' | 'CANCELLED' | 'FALLBACK_TO_DSH'): void;
}

export function projectOf(dsh: Dsh, agent: Agent | undefined): string {
  return realPathIfAny((agent && directoryOf(dsh, agent)) ?? process.cwd());
}

export function showStep(home: string, project: string, onCancel: () => void): ShownStep {
  const activity = beginActivity(home, { id: `model-${randomUUID()}`, kind: 'model', project, onCancel });
  return {
    ...activity,
    end(status) {
      try {
        // Without the conversation's id, so that `latest` never continues the model's conversation as a run.
        endActivity(home, activity.stop(), { status });
      } catch {
        // An answer that has been paid for must not be lost over a status light.
      }
    },
  };
}

/** Clears what a DSH left in the live status when it died in mid-step. */
export function endAbandonedSteps(home: string): void {
  for (const activity of listActivities(home)) {
    if (activity.kind === 'model' && !isRunning(activity.holder)) endActivity(home, activity, { status: 'ERROR' });
  }
}
