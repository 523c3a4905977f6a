/** Questions become a waterfall like approvals. The browser comes last in both, and heeds the request's signal. */
import { toPlugin } from './agents.ts';
import type { Context, Seams } from './seam.ts';

interface Request {
  signal?: AbortSignal;
}

type Answerer = (request: Request, next: () => unknown) => unknown;

const QUESTIONS = 'user-questions/request';

/** A plugin is shown a copy of the request, where the real waterfall hands one object from listener to listener. */
function sharingTheRequest(event: string) {
  return (ctx: Context, listener: Answerer, options: unknown) => {
    const relay: Answerer = (request, next) => {
      const shown = toPlugin(request);
      return listener(shown, () => {
        request.signal = shown.signal;
        return next();
      });
    };
    return ctx.on(event, relay, options);
  };
}

export const waterfallSeams: Seams = {
  events: { 'approval/request': sharingTheRequest('approval/request'), [QUESTIONS]: sharingTheRequest(QUESTIONS) },
  setUp(root) {
    root.inject(['apiProxy', 'userQuestions'], (ctx) => {
      const { provider } = ctx.get('userQuestions') as { provider: { ask(request: Request): unknown } };
      const askBrowser = provider.ask.bind(provider);
      const events = ctx as Context & { waterfall(event: string, request: Request, last: () => unknown): unknown };
      provider.ask = ({ ...request }) => events.waterfall(QUESTIONS, request, () => askBrowser(request));
    });
  },
};
