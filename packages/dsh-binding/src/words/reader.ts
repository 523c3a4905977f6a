import type { Language } from '@dsh-gangway/dsh-compat';

/** The person that a text is for. */
export interface Reader {
  /** Picks the wording in their language. */
  readonly say: (english: string, chinese: string) => string;
  /** An ISO time by their clock, with the date unless it is today. */
  readonly time: (iso: string) => string;
  readonly files: (count: number) => string;
}

export function readerOf(language: Language): Reader {
  const say: Reader['say'] = (english, chinese) => (language === 'zh' ? chinese : english);
  return {
    say,
    time(iso) {
      const date = new Date(iso);
      const isToday = date.toDateString() === new Date().toDateString();
      return date.toLocaleString(language, { timeStyle: 'short', ...(!isToday && { dateStyle: 'medium' }) });
    },
    files: (count) => say(count === 1 ? '1 file' : `${count} files`, `${count} 个文件`),
  };
}

/** For a message that was written for a program's reader too, and so has its times in UTC. */
export function withLocalTimes({ time }: Reader, message: string): string {
  return message.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, time);
}
