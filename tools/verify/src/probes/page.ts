/** Evaluates a browser half as DSH's page does, and notes what it asks for and what it registers. */
import { runInNewContext } from 'node:vm';

export interface PageReport {
  /** The id of each module that the script gave to the loader. */
  readonly ids: string[];
  readonly required: string[];
  /** As `<slot>/<id>`. */
  readonly slots: string[];
  readonly namespaces: string[];
  /** What `apply` caught and logged. */
  readonly errors: string[];
}

interface Registration {
  readonly id: string;
  readonly factory: (require: (name: string) => unknown) => { apply(ctx: unknown): void };
}

/** Stands in for React and the document: every property and every call gives it again. */
const anything: object = new Proxy(() => {}, { get: () => anything, set: () => true, apply: () => anything });

export function evaluatePage(script: string): PageReport {
  const report: PageReport = { ids: [], required: [], slots: [], namespaces: [], errors: [] };
  const noting = (list: string[], value: string) => {
    list.push(value);
    return anything;
  };
  const ctx = {
    effect: (start: () => unknown) => start(),
    slots: {
      inject: (_slot: string, register: () => unknown) => register(),
      register: ({ name, id }: { name: string; id: string }) => noting(report.slots, `${name}/${id}`),
    },
    locale: { register: (namespace: string) => noting(report.namespaces, namespace), bind: () => String },
  };
  function load({ id, factory }: Registration): void {
    report.ids.push(id);
    factory((name) => noting(report.required, name)).apply(ctx);
  }
  const console = { error: (...parts: unknown[]) => report.errors.push(parts.map(String).join(' ')) };
  runInNewContext(script, { window: { __ModuleLoader__: { load } }, document: anything, console }, { timeout: 30_000 });
  return report;
}
