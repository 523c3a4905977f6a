/** A module of its own, so that the chunk loaded on first use holds only this much of delegation. */
export { createDelegation } from '@dsh-gangway/delegation';
