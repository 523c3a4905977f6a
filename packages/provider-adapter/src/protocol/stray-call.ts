/**
 * Finds a call that the model wrote in a syntax from its training instead of between our markers. It is never run:
 * only the markers prove that a call is no quotation. But left alone, it would end the turn with nothing done.
 */

export interface StrayCall {
  readonly name: string;
  readonly textBefore: string;
  /** False for a form that could also be an example, such as plain JSON. */
  readonly isCertain: boolean;
}

const NAME = String.raw`([\w-]+)`;
const ARGUMENTS = '"(?:arguments|args|parameters|input|tool_input)"';

/** Syntax that only a model's call has. It counts anywhere outside code. */
const CALL_SYNTAX = [
  String.raw`call:(?:\w+[:.])?${NAME} ?[{(]`,
  String.raw`(?<!call:)(?:print\()?default_api[.:]${NAME} ?[{(]`,
  String.raw`<(?:\w+:)?(?:invoke|function|tool|tool_call|tool_use)(?: name)?=["']?${NAME}`,
  String.raw`(?:<\|?(?:tool|function)_(?:call|use|code)s?\|?>|\[TOOL_CALLS\])[\s[{]*(?:"name" ?: ?"|<\w*name>|print\()?${NAME}`,
].map((source) => new RegExp(source, 'g'));

/** Syntax that code and data have too. It counts only where the answer stops, as it does to wait for a result. */
const AMBIGUOUS_SYNTAX = [
  String.raw`[[{][^\0]{0,200}?"(?:name|tool|tool_name)"\s*:\s*"(?:\w+[.:])?${NAME}"\s*,\s*${ARGUMENTS}`,
  String.raw`\{\s*${ARGUMENTS}[^\0]{0,2000}?"name"\s*:\s*"${NAME}"\s*\}`,
  String.raw`(?:functions\.)?${NAME}(?:\(\s*(?:\w+ ?[=:]|[{)])| ?\{\s*"?\w+"? ?:)`,
  String.raw`<${NAME}(?:>\s*[<{]| \w+=")`,
  String.raw`Action: ${NAME}\s+Action Input:`,
].map((source) => new RegExp(String.raw`^ {0,3}(?:<[\w:|]{1,40}>\s*)?${source}`, 'gm'));

/** A fence with its language and body, inline code, or a quoted line. */
const CODE = /^ *(`{3,9}|~{3,9})([^\n`~]*)\n([^]*?)(?:^ *\1[`~]* *$|(?![^]))|(`{1,3})[^`\n]+\4|^ *>.*/gm;
const CALL_LANGUAGE = /^(tool|function)_(code|calls?|use)$/;
const DATA_LANGUAGE = /^(json|xml|text|)$/;
const ANNOUNCEMENT =
  /\b(I'll|I will|I(?:'m| am) going to|I need to|let me|let's|running|calling)\b|我(来|将|先|需要)|让我/i;
const EXAMPLE = /\b(example|e\.g|show|illustrate|like this|would)\b|例|演示/i;
const SENTENCE_START = /(^|[\n.!?:>}。！？：]) *$/;
const CLOSING = /[)\]}>]\s*$/;
const OPENERS_AT_END = /(?:<[\w:|]{1,40}>\s*){1,3}$/;

export function findStrayCall(answer: string, toolNames: readonly string[]): StrayCall | undefined {
  const { text, fence } = withoutQuotations(answer);
  const matchesOf = (patterns: readonly RegExp[]) =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .filter(([, name = '']) => toolNames.includes(name))
      .sort((a, b) => a.index - b.index);

  const unmistakable = matchesOf(CALL_SYNTAX).find(({ index }) => standsAlone(text, index));
  const lastParagraph = CLOSING.test(text.slice(-100)) ? text.trimEnd().lastIndexOf('\n\n') : Infinity;
  const ambiguous = () => matchesOf(AMBIGUOUS_SYNTAX).find(({ index }) => index > lastParagraph);
  const match = unmistakable ?? ambiguous();
  if (!match) return undefined;
  const isFenced = fence !== undefined && match.index >= fence.start;
  const textBefore = answer.slice(0, isFenced ? fence.start : match.index).replace(OPENERS_AT_END, '');
  if (!unmistakable && EXAMPLE.test(lastLineOf(textBefore))) return undefined;
  const isCertain = unmistakable !== undefined && (!isFenced || fence.isForCalls);
  return { name: match[1] ?? '', textBefore: textBefore.trimEnd(), isCertain };
}

/**
 * Blanks out code and quotations, and keeps every position. It keeps the content of a fence in a language for calls,
 * and of a last fence that the model does not present as an example.
 */
function withoutQuotations(answer: string): { text: string; fence?: { start: number; isForCalls: boolean } } {
  let fence: { start: number; isForCalls: boolean } | undefined;
  const end = answer.trimEnd().length;
  const text = answer.replace(CODE, (code: string, _ticks, info?: string, body: string = '', _inline?, start = 0) => {
    const language = info?.trim() ?? 'inline';
    const isForCalls = CALL_LANGUAGE.test(language);
    const isLast = start + code.length >= end && (DATA_LANGUAGE.test(language) || body.includes('default_api'));
    if (!isForCalls && !(isLast && announcesCall(answer.slice(0, start)))) return '\0'.repeat(code.length);
    fence ??= { start, isForCalls };
    return `${'\n'.padStart(code.indexOf('\n') + 1)}${body}`.padEnd(code.length);
  });
  return { text, fence };
}

function announcesCall(textBefore: string): boolean {
  const line = lastLineOf(textBefore).replaceAll('’', "'");
  return line === '' || (ANNOUNCEMENT.test(line) && !EXAMPLE.test(line));
}

/** A call begins a sentence, and no prose follows on its line. Otherwise the text only speaks of one. */
function standsAlone(text: string, index: number): boolean {
  if (!SENTENCE_START.test(text.slice(Math.max(0, index - 20), index))) return false;
  const lineEnd = text.indexOf('\n', index);
  const line = text.slice(index, lineEnd < 0 ? undefined : lineEnd);
  const goesOn = line.split(/[({[]/).length > line.split(/[)}\]]/).length;
  return goesOn || CLOSING.test(line);
}

function lastLineOf(text: string): string {
  return text.trimEnd().split('\n').at(-1) ?? '';
}
