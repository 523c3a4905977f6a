/** The lines of stderr that are agy's own markers. Other lines are quoted after a crash, and decide nothing. */
import { stripVTControlCharacters } from 'node:util';

export interface Markers {
  /** The last `AGY_ERROR` line as text, then the last error lines, newest first. */
  readonly errors: string[];
  /** What a Go panic began with, or else the last lines. */
  readonly lastWords: string;
  readonly printTimeout?: string;
  readonly deniedAction?: string;
  readonly conversationNotFound: boolean;
}

const ERROR_LINE =
  /^(?:[Ee]rror: (.+)|((?:flags? provided but not defined|Authentication required|Please sign in|You are not logged in).*))/gm;

export function readMarkers(stderr: string): Markers {
  const text = stripVTControlCharacters(stderr).trimStart();
  const structured = [...text.matchAll(/^AGY_ERROR: (.+)/gm)].at(-1)?.[1];
  const lines = [...text.matchAll(ERROR_LINE)].slice(-5).map(([, error, bare]) => error ?? bare ?? '');
  return {
    errors: [describeAgyError(structured), ...lines.reverse()].filter((error) => error !== ''),
    lastWords: /^(?:panic|fatal error): .*/m.exec(text)?.[0] ?? lastLines(text),
    printTimeout: /^\[agy\] (print timeout.*)/m.exec(text)?.[1],
    deniedAction: /^jetski: no output produced.{0,40} required the "([^"]+)" permission/m.exec(text)?.[1],
    conversationNotFound: /^warning: conversation "[^"]*" not found/m.test(text),
  };
}

function lastLines(text: string): string {
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  return lines.slice(-3).join(' / ');
}

/** Words the fields as agy's other texts do. `retryable` is left out: it is true of a quota that is spent for days. */
function describeAgyError(json: string | undefined): string {
  const fields = parseFields(json);
  const field = (name: string) => (typeof fields[name] === 'string' ? fields[name] : '');
  const text = field('short_error');
  // A gRPC code is not an HTTP status.
  const code =
    field('code_kind') === 'http' && typeof fields.error_code === 'number' ? `(code ${fields.error_code})` : '';
  const quotaIds = JSON.stringify(fields.details ?? '').match(/\b\w+Per(Day|Minute)[\w-]*/g) ?? [];
  const signs = [field('status'), code, field('reason'), ...quotaIds].filter(
    (sign) => sign !== 'UNKNOWN' && !text.includes(sign),
  );
  return signs.length > 0 ? `${text} [${signs.join(' ')}]`.trimStart() : text;
}

function parseFields(json = '{}'): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    // A line cut short by a kill. The error line beside it says the same.
    return {};
  }
}
