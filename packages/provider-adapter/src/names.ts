/** What both halves of the plugin call things. */
export const PROVIDER_ID = 'agy';
export const PROVIDER_NAME = 'Antigravity CLI';
export const ROUTE = 'gangway-provider';
