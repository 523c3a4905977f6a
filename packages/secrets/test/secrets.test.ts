import { join } from 'node:path';
import { scratchDir } from '@dsh-gangway/test-kit';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createMasker, maskData, mentionedNames, withheldNames, withoutSecrets } from '../src/index.ts';

describe('withholding', () => {
  it.each([
    ['DATABASE_URL', 'postgres://u:pw@db/x'],
    ['REDIS_URL', 'redis://:pw@cache.example:6379'],
    ['MONGO', 'mongodb://u:p@ss/w@localhost,db.example/x'],
    ['BROKERS', 'amqp://u:pw@localhost,amqp://u:pw@mq.example'],
    ['JDBC', 'jdbc:postgresql://db.example/x?user=u&password=pw'],
    ['SQL', 'Server=tcp:db.example,1433;User Id=u;Password=pw;'],
    ['PG', "host=db.example password='p w'"],
    ['MYSQL', 'u:pw@tcp(db.example:3306)/x'],
    ['SEARCH_INDEX_URL', 'https://u:pw@search.example'],
    ['DB_PROXY', 'mysql://u:pw@db.example'],
    ['LOOKALIKE', 'https://u:pw@localhost.example/'],
    ['OTEL_EXPORTER_OTLP_HEADERS', 'x'],
    ['AGY_LLM_GATEWAY_URL', 'https://gateway.example'],
  ])('keeps back %s=%s', (name, value) => expect(withoutSecrets({ [name]: value, A: 'b' })).toEqual({ A: 'b' }));

  it.each([
    ['DATABASE_URL', 'postgres://u:pw@localhost:5432/x'],
    ['DATABASE_URL', 'postgres://u:pw@[::1]/x'],
    ['DATABASE_URL', 'postgres://u:pw@/x?host=/run/postgresql'],
    ['DATABASE_URL', 'postgres://u@db.example:5432/x'],
    ['SQL', 'Server=127.0.0.1;Password=pw'],
    ['SITE', 'https://site.example:8443/@me'],
    ['REMOTE', 'git@host.example:me/repo.git'],
    ['https_proxy', 'http://u:pw@proxy.example'],
    ['GOPROXY', 'https://u:pw@go.example,direct'],
    ['PIP_EXTRA_INDEX_URL', 'https://u:pw@py.example/simple'],
    ['npm_config_registry', 'https://u:pw@js.example'],
  ])('passes %s=%s', (name, value) => expect(withheldNames({ [name]: value })).toEqual([]));

  it("keeps back all of Git's numbered settings if one has a password", () => {
    const env = {
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'url.https://u:pw@h.example/.insteadOf',
      GIT_CONFIG_VALUE_0: 'h:',
    };
    expect(withoutSecrets(env)).toEqual({});
  });

  it('passes what passEnv names, on Windows in any case, but never a sign-in', () => {
    const names = () =>
      withheldNames({ Npm_Token: 'x', DB_PASS: 'x', GEMINI_API_KEY: 'x' }, ['NPM_TOKEN', 'DB_PASS', 'GEMINI_API_KEY']);
    const { platform } = process;
    const pretend = (value) => void Object.defineProperty(process, 'platform', { value });
    onTestFinished(() => pretend(platform));
    pretend('linux');
    expect(names()).toEqual(['Npm_Token', 'GEMINI_API_KEY']);
    pretend('win32');
    expect(names()).toEqual(['GEMINI_API_KEY']);
  });

  it('tells which names a command or its output mentions', () => {
    const names = ['DATABASE_URL', 'NPM_TOKEN', 'TOKEN', 'KEY(x86)'];
    expect(mentionedNames(names, 'psql "${DATABASE_URL}"', "KeyError: 'NPM_TOKEN'")).toEqual([
      'DATABASE_URL',
      'NPM_TOKEN',
    ]);
  });
});

describe('masking', () => {
  it('hides a secret, a password from an address, a token from a header and a line of a key', () => {
    const mask = createMasker({
      DATABASE_URL: 'postgres://u:s3cr%40t-pass@db/x',
      AGY_LLM_GATEWAY_HEADERS: 'Authorization: Bearer abc.def.ghi',
      SSH_KEY: '-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\n-----END KEY-----',
      AWS_SECRET_ACCESS_KEY: '/JalrXUtnFEMI/K7MDENG',
    });
    const text =
      'postgres://u:s3cr%40t-pass@db/x s3cr@t-pass abc.def.ghi MIIEvQIBADANBgkqhkiG9w0B /JalrXUtnFEMI/K7MDENG';
    const names = ['DATABASE_URL', 'DATABASE_URL', 'AGY_LLM_GATEWAY_HEADERS', 'SSH_KEY', 'AWS_SECRET_ACCESS_KEY'];
    expect(mask(text)).toBe(names.map((name) => `[withheld: ${name}]`).join(' '));
    expect(maskData({ list: ['abc.def.ghi', 1, null] }, mask)).toEqual({
      list: ['[withheld: AGY_LLM_GATEWAY_HEADERS]', 1, null],
    });
  });

  it('hides a key whatever its variable ends in', () => {
    expect(createMasker({ API_KEY_BACKEND: 'sk-9f8e7d6c' })('sk-9f8e7d6c')).toBe('[withheld: API_KEY_BACKEND]');
  });

  it('leaves alone what only looks like a secret by its name, and what is passed', () => {
    const project = scratchDir();
    const env = {
      KEYSTORE: project,
      GOOGLE_APPLICATION_CREDENTIALS: join(project, 'missing.json'),
      DSH_SESSION_ID: 'session-12345678',
      GOOGLE_CLOUD_PROJECT: 'my-project',
      USE_TOKEN: 'true',
      MAX_OUTPUT_TOKENS: '10000000',
      PGPASSWORD: 'postgres',
      KEYCLOAK_URL: 'https://login.example/realms/main',
      SESSION_COOKIE_NAME: 'sessionid',
      NPM_TOKEN: 'passed-on-purpose',
    };
    const text = Object.values(env).join(' ');
    expect(createMasker(env, ['NPM_TOKEN'])(text)).toBe(text);
  });

  it('hides any secret wherever it stands, also as JSON and in an address', async () => {
    const secrets = fc.string({ minLength: 6, unit: 'grapheme' }).map((text) => `k${text}9`);
    const property = fc.property(secrets, fc.string(), (secret, around) => {
      const mask = createMasker({ API_KEY: secret });
      for (const spelling of [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
        expect(mask(around + spelling + around)).toBe(`${around}[withheld: API_KEY]${around}`);
    });
    await fc.assert(property, { seed: 8 });
  });
});
