import { createContext, useContext } from 'react';
import type { ProjectView } from '../wire.ts';

/** What every run in the open panel shares. */
export interface Scope {
  readonly sessionId: string;
  readonly project: ProjectView;
  readonly historyMark: string | undefined;
  /** A run may hold the tree, for which an undo or an apply waits. */
  readonly mayWait: boolean;
  /** Reads the list of runs again. */
  readonly refresh: () => void;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);

export const useScope = () => useContext(ScopeContext) as Scope;

/** The subfolder of the project that a run works in, or nothing at its root. */
export const folderIn = ({ path }: ProjectView, dir: string) => dir.slice(path.length + 1);
