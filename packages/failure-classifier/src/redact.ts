const ADDRESS = /((?:log|sign) ?in:\s{0,20})?https?:\/\/[^\s"'<>]+/gi;
const SIGN_IN_ADDRESS =
  /\/\/accounts\.google\.|\/(oauth2?|auth|login|signin|device)\b|oauth-callback|[?&#](client_id|code|code_challenge|state|(access_|id_|refresh_)?token|key)=/i;
const MAIL_ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\b/gi;

/** Removes sign-in links and e-mail addresses from agy's diagnostics. Call it before shortening the text. */
export function redact(text: string): string {
  return text
    .replace(ADDRESS, (address, invitation?: string) =>
      invitation || SIGN_IN_ADDRESS.test(address) ? `${invitation ?? ''}[sign-in address removed]` : address,
    )
    .replace(MAIL_ADDRESS, '[e-mail address removed]');
}
