/** The lines of stderr that are agy's own markers. Everything else there is chatter, and says nothing. */
import { stripVTControlCharacters } from 'node:util';

export interface Markers {
  /** The last `AGY_ERROR` line as text, then the last error lines, newest first. */
  readonly errors: string[];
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
    printTimeout: /^\[agy\] (print timeout.*)/m.exec(text)?.[1],
    deniedAction: /^jetski: no output produced.{0,40} required the "([^"]+)" permission/m.exec(text)?.[1],
    conversationNotFound: /^warning: conversation "[^"]*" not found/m.test(text),
  };
}

/** Words the fields as agy's other texts do. `retryable` is left out: it is true of a quota that is spent for days. */
function describeAgyError(json: string | undefined): string {
  const fields = parseFields(json);
  const field = (name: string) => (typeof fields[name] === 'string' ? fields[name] : '');
  const text = field('short_error');
  // A gRPC code is not an HTTP status.
  const code =
    field('code_kind') === 'http' && typeof fields.error_code === 'number' ? `(code ${fields.error_code})` : '';
  const signs = [field('status'), code, field('reason')].filter((sign) => sign !== 'UNKNOWN' && !text.includes(sign));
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
