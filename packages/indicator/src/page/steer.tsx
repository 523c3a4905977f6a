import { wordFailure } from '@dsh-gangway/dsh-binding/words';
import { NoReplyError } from '@dsh-gangway/dsh-compat/browser';
import { Button } from '@dsh-gangway/page-kit';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { ask } from './host.ts';
import { useScope } from './scope.ts';
import { readerFor, type T } from './text/words.ts';

/** A correction that is being written, with what became of the last attempt to send one. */
export interface Draft {
  /** The run's. */
  readonly title: string;
  readonly text: string;
  readonly isSending?: boolean;
  readonly notice?: string;
}

interface Props {
  readonly runId: string;
  readonly draft: Draft;
  readonly onDraft: (draft?: Draft) => void;
  readonly t: T;
}

export function SteerBox({ runId, draft, onDraft, t }: Props) {
  const { sessionId } = useScope();
  const { title, text, isSending, notice } = draft;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const canSend = text.trim() !== '' && !isSending;

  /** The text is cleared only once it has arrived. */
  async function send(): Promise<void> {
    if (!canSend) return;
    onDraft({ title, text, isSending: true });
    try {
      const reply = await ask('steer', { sessionId, runId, prompt: text });
      if ('failure' in reply) onDraft({ title, text, notice: wordFailure(readerFor(t), reply.failure) });
      else onDraft({ title, text: '', notice: t('steer.sent') });
    } catch (error) {
      onDraft({ title, text, notice: error instanceof NoReplyError ? t('steer.noReply') : (error as Error).message });
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    // It closes the box, and not the panel around it.
    event.preventDefault();
    onDraft();
  }

  return (
    <form
      className="agy-steer"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <div className="agy-row">
        <input
          ref={input}
          value={text}
          readOnly={isSending}
          aria-label={t('steer.label')}
          placeholder={t('steer.placeholder')}
          onChange={(event) => onDraft({ title, text: event.target.value })}
          onKeyDown={onKeyDown}
        />
        <Button primary type="submit" disabled={!canSend}>
          {t(isSending ? 'steer.sending' : 'steer.send')}
        </Button>
      </div>
      <p className="agy-dim" role="status">
        {notice}
      </p>
    </form>
  );
}
