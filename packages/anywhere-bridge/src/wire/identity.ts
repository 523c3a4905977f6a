/** The protocol's identifiers. The formulas match Agents Anywhere's own plugin, so switching duplicates no session. */
import { hash } from 'node:crypto';

export interface ModelChoice {
  readonly provider: string;
  readonly model: string;
  readonly reasoningEffort?: string | undefined;
}

const MODEL_PREFIX = 'dsh:model:';
const PERMISSION_PREFIX = 'dsh:permission:';

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

const encode = (text: string): string => Buffer.from(text).toString('base64url');
const decode = (text: string): string => Buffer.from(text, 'base64url').toString();
const remotePrefix = (namespace: string): string => `aa_${sha256(namespace).slice(0, 16)}_`;
const rpcPrefix = (externalId: string): string => `aa.${sha256(externalId).slice(0, 16)}.`;

/** The id that DSH is asked to give a session begun in Agents Anywhere. */
export const requestedIdOf = (namespace: string, sessionId: string): string => remotePrefix(namespace) + sessionId;

export const isRequestedId = (externalId: string): boolean => /^aa_[0-9a-f]{16}_./.test(externalId);

/** Agents Anywhere's id for a DSH session. `requestedId` differs where DSH chose an id of its own. */
export function sessionIdOf(namespace: string, externalId: string, requestedId = externalId): string {
  const prefix = remotePrefix(namespace);
  if (isRequestedId(requestedId) && requestedId.startsWith(prefix)) return requestedId.slice(prefix.length);
  return `sess_dsh_${sha256(`${namespace}:dsh:${externalId}`).slice(0, 24)}`;
}

export const itemIdOf = (owner: string, kind: string, key: string): string =>
  `dsh_${sha256(`${owner}\0${kind}\0${key}`)}`;

/** DSH logs this id with the message, which proves that it accepted the message. */
export const rpcIdOf = (externalId: string, clientMessageId: string): string =>
  rpcPrefix(externalId) + encode(clientMessageId);

export function clientMessageIdOf(externalId: string, rpcId: string): string | undefined {
  const prefix = rpcPrefix(externalId);
  return rpcId.startsWith(prefix) ? decode(rpcId.slice(prefix.length)) : undefined;
}

export const modelSelectionId = ({ provider, model, reasoningEffort }: ModelChoice): string =>
  MODEL_PREFIX + encode(JSON.stringify([provider, model, reasoningEffort ?? null]));

export const permissionSelectionId = (preset: string): string => PERMISSION_PREFIX + encode(preset);
