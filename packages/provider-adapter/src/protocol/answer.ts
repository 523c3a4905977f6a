/** Reads the model's answer: its text, and the tool calls between markers. */
import { type Call, parseCall } from './call.ts';

export interface Answer {
  readonly text: string;
  readonly calls: readonly Call[];
  /** What is wrong with the markup, in words for the model. Nothing from the first marker on is then kept. */
  readonly fault?: string;
}

export const INVENTED = 'it holds a marker that is not a call';

/** A marker and all up to the next one. */
interface Piece {
  /** Such as `call` or `/call`, or START. */
  readonly marker: string;
  readonly content: string;
}

const START = '^';
/** An answer framed like the earlier ones is harmless. An invented result or user is not. */
const OWN_MARKERS = [START, 'call', '/call', 'assistant', '/assistant'];
const FENCE_AT_END = /(?<!`)`+\w{0,20}$/;
const FENCE_AT_START = /^\s*`+(?![`\w])/;

export function parseAnswer(tag: string, answer: string): Answer {
  const pieces = withoutFences(splitAtMarkers(tag, answer));
  const faulty = (fault: string): Answer => ({ text: pieces[0]?.content.trimEnd() ?? '', calls: [], fault });
  if (pieces.some(({ marker }) => !OWN_MARKERS.includes(marker))) return faulty(INVENTED);

  const calls: Call[] = [];
  let text = '';
  for (const [index, { marker, content }] of pieces.entries()) {
    if (marker === 'call') {
      const call = parseCall(content);
      if (typeof call === 'string') return faulty(call);
      calls.push(call);
    } else if (marker === '/call' && pieces[index - 1]?.marker !== 'call') {
      return faulty('a call has no opening marker');
    } else if (content.trim()) {
      text += index > 0 && !text ? content.replace(/^\n/, '') : content;
    }
  }
  text = text.trimEnd();
  // Only the model knows whether that is an example, and the turn would otherwise end with nothing done.
  if (text.endsWith(`}</${tag}:call>\``)) return faulty('it ends with a call between backticks');
  return { text, calls };
}

/** A marker that was cut off counts. One that is quoted as inline code is text. */
function splitAtMarkers(tag: string, answer: string): Piece[] {
  const quoteOrMarker = new RegExp(`(?<!\`)\`</?${tag}:[^\`\\n]*\`|<(/?)${tag}:(\\w*)[^<>\\n]*>?`, 'g');
  const pieces: Piece[] = [];
  let [marker, start] = [START, 0];
  for (const { 0: found, 1: slash, 2: name, index } of answer.matchAll(quoteOrMarker)) {
    if (slash === undefined) continue;
    pieces.push({ marker, content: answer.slice(start, index) });
    [marker, start] = [`${slash}${name}`, index + found.length];
  }
  return [...pieces, { marker, content: answer.slice(start) }];
}

/** A code fence around calls would stay behind as an empty block. */
function withoutFences(pieces: readonly Piece[]): Piece[] {
  let fenced = false;
  return pieces.map(({ marker, content }, index) => {
    if (marker === 'call') return { marker, content };
    const rest = fenced ? content.replace(FENCE_AT_START, '') : content;
    fenced &&= rest === content;
    const leavesOneOpen = (rest.match(/`+/g)?.length ?? 0) % 2 === 1 && FENCE_AT_END.test(rest.trimEnd());
    if (fenced || !leavesOneOpen || pieces[index + 1]?.marker !== 'call') return { marker, content: rest };
    fenced = true;
    return { marker, content: withoutLooseEnd(rest) };
  });
}

function withoutLooseEnd(text: string): string {
  return text.trimEnd().replace(FENCE_AT_END, '').trimEnd();
}

export interface Preview {
  /** Takes the next delta, and returns the text that can be shown now. */
  push(delta: string): string;
  hasMarkup(): boolean;
}

/**
 * The start of `parseAnswer`'s text while the answer still streams. It holds back what may become a marker, a fence
 * around one or the final white space, and shows nothing after the first marker.
 */
export function createPreview(tag: string): Preview {
  const openings = [`<${tag}:`, `</${tag}:`];
  let held = '';
  let hasMarkup = false;

  function push(delta: string): string {
    if (hasMarkup) return '';
    const text = held + delta;
    const markers = openings.map((opening) => text.indexOf(opening)).filter((at) => at >= 0);
    const last = text.lastIndexOf('<');
    const mayOpen = last >= 0 && openings.some((opening) => opening.startsWith(text.slice(last)));
    hasMarkup = markers.length > 0;
    const shown = withoutLooseEnd(text.slice(0, hasMarkup ? Math.min(...markers) : mayOpen ? last : text.length));
    held = text.slice(shown.length);
    return shown;
  }

  return { push, hasMarkup: () => hasMarkup };
}
