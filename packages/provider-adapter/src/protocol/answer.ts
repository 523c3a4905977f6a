/** Reads the model's answer: its text, and the tool calls between markers. */

export interface Call {
  readonly name: string;
  /** A JSON object. */
  readonly arguments: string;
}

export interface Answer {
  readonly text: string;
  readonly calls: readonly Call[];
  /** What is wrong with the markup, in words for the model. A faulty answer has no calls. */
  readonly fault?: string;
}

const CODE_FENCE = /^```\w*\s|\s```$/g;

export function parseAnswer(tag: string, answer: string): Answer {
  // Text, marker, text, and so on. A marker that was cut off counts too.
  const pieces = answer.split(new RegExp(`(</?${tag}:[^<>\\n]*>?)`));
  const calls: Call[] = [];
  let text = pieces[0] ?? '';
  const faulty = (fault: string): Answer => ({ text: text.trimEnd(), calls: [], fault });

  for (let index = 1; index < pieces.length; index += 2) {
    const marker = pieces[index]?.replace(`${tag}:`, '').replace(/\s[^>]*/, '');
    if (marker === '<call>') {
      if (pieces[index + 2] !== `</${tag}:call>`) return faulty('a call has no closing marker');
      const call = parseCall(pieces[index + 1] ?? '');
      if (typeof call === 'string') return faulty(call);
      calls.push(call);
      index += 2;
    } else if (marker !== '<assistant>' && marker !== '</assistant>') {
      // An answer framed like the earlier ones is harmless. An invented result or user is not.
      return faulty('it holds a marker that is not a call');
    }
    const after = pieces[index + 1] ?? '';
    if (after.trim()) text += text.trim() ? after : after.replace(/^\n/, '');
  }
  return { text: text.trimEnd(), calls };
}

function parseCall(body: string): Call | string {
  let call: unknown;
  try {
    call = JSON.parse(body.trim().replace(CODE_FENCE, ''));
  } catch {
    return 'a call is not valid JSON';
  }
  const { name, arguments: args = {}, ...stray } = isObject(call) ? call : {};
  // Arguments under another key would otherwise be lost, and the tool run without them.
  if (typeof name !== 'string' || name === '' || !isObject(args) || Object.keys(stray).length > 0) {
    return 'a call must have exactly "name", a string, and "arguments", an object';
  }
  return { name, arguments: JSON.stringify(args) };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export interface Preview {
  /** Takes the next delta, and returns the text that can be shown now. */
  push(delta: string): string;
  hasMarkup(): boolean;
}

/**
 * The start of `parseAnswer`'s text while the answer still streams. It holds back what may become a marker and
 * white space that may be the end, and shows nothing after the first marker.
 */
export function createPreview(tag: string): Preview {
  const openings = [`<${tag}:`, `</${tag}:`];
  let undecided = '';
  let space = '';
  let hasMarkup = false;

  function push(delta: string): string {
    if (hasMarkup) return '';
    const text = undecided + delta;
    const markers = openings.map((opening) => text.indexOf(opening)).filter((at) => at >= 0);
    const last = text.lastIndexOf('<');
    const mayOpen = last >= 0 && openings.some((opening) => opening.startsWith(text.slice(last)));
    hasMarkup = markers.length > 0;
    const certain = text.slice(0, hasMarkup ? Math.min(...markers) : mayOpen ? last : text.length);
    undecided = text.slice(certain.length);

    const words = certain.trimEnd();
    const shown = words && space + words;
    space = (words ? '' : space) + certain.slice(words.length);
    return shown;
  }

  return { push, hasMarkup: () => hasMarkup };
}
