// Secrets that no mask and no variable gives away, and harmless values that look like them.
import { Secrets } from '../../src/secrets/secrets'
import { create } from '../support/plans'
import { base64, everyView, gzip, mime, sidesOf } from './shown'

/** Looks generated. */
const S = 'CANARY7x2Qm9Vz4'
/** Could be any word, so only its place can tell. */
const W = 'CANARY'
const random = (length) => `${W}${'a1B2c3D4e5'.repeat(20)}`.slice(0, length)
const pem = `-----BEGIN ${'PRIVATE'} KEY-----\n${W}\n-----END PRIVATE KEY-----`

const shown = (values) => everyView(sidesOf([create('a_x.b', values)]).after)

describe('by the name of its key', () => {
  test.each([
    ...['AzureAd:ClientSecret', 'ConnectionStrings:Default', 'Smtp__Password', 'PGPASSWORD'],
    ...['DB_PASS', 'MYSQL_PWD', 'DD_APP_KEY', 'client_key', 'SECRET_KEY_BASE', 'DB_PASSWORD_PROD'],
    ...['spring.datasource.password', 'x-api-key', 'apikey', 'tunnel1_preshared_key', 'password2'],
    ...['JWT_SIGNING_KEY', 'authToken', 'APIToken', 'example.com/api-token', 'ENCRYPTION_KEY'],
  ])('%s hides any value', (name) => {
    expect(shown({ settings: { [name]: W } })).not.toContain(W)
  })

  test.each(['primary_key', 'STRIPE_KEY', 'license', 'HASH_SALT', 'SLACK_WEBHOOK_URL', 'auth'])(
    '%s hides a generated value, and shows a word',
    (name) => {
      expect(shown({ settings: { [name]: S } })).not.toContain(W)
      expect(shown({ settings: { [name]: 'customer_id' } })).toContain('customer_id')
    },
  )
})

describe('by its place in a structure', () => {
  const PLACES = {
    'a map under a secret name': { api_keys: { stripe: W } },
    'a list under a secret name': { passwords: [W] },
    'a nested map': { secrets: { prod: { db: W } } },
    'a block': { secret: [{ name: 'db', value: W }] },
    'an environment list': { env: [{ name: 'DB_PASSWORD', value: W }] },
    'a header': { custom_header: [{ header_name: 'Authorization', header_value: W }] },
    'a parameter': { parameter: [{ ParameterKey: 'DBPassword', ParameterValue: W }] },
    'a flag': { args: ['--password', W] },
    'a Kubernetes Secret': { kind: 'Secret', stringData: { uri: W, username: W } },
    'a Docker login': { auths: { 'registry.example.com': { auth: base64(`ci:${S}`) } } },
  }
  const WRAPPERS = {
    itself: (value) => value,
    JSON: (value) => JSON.stringify(value),
    YAML: (value) => `---\nroot: ${JSON.stringify(value)}\nother: 1\n`,
    'JSON in YAML': (value) => `a: 1\nfile: |\n  ${JSON.stringify(value)}\n`,
    'base64 of JSON': (value) => base64(JSON.stringify(value)),
    'gzipped cloud-init': (value) => gzip(mime(`#cloud-config\nroot: ${JSON.stringify(value)}\n`)),
  }

  test.each(Object.keys(PLACES))('%s, in every encoding', (place) => {
    for (const wrap of Object.values(WRAPPERS)) {
      const output = shown({ a: wrap({ ...PLACES[place], visible: 'harmless' }) })
      expect(output).not.toContain(W)
      expect(output).not.toContain(base64(`ci:${S}`))
      expect(output).toContain('harmless')
    }
  })
})

describe('by the text around it', () => {
  test.each([
    `auth:\n  password: >-\n    ${W} one\n    two ${W}\nnext: 1`,
    `base: &base\n  password: |\n    ${W}\n    ${W}\nother: *base`,
    `a: 1\npassphrase: correct horse ${W}`,
    `a: 1\n# password: ${W}\nb: 2`,
    `{{ if .x }}\nenv:\n  - name: DB_PASSWORD\n    value: ${W}`,
    `[database]\npassword = two ${W}`,
    `export DB_PASSWORD="one ${W}"`,
    `export DB_PASSWORD='one\n${W}'`,
    `DB_PASSWORD=ab&${W}`,
    `DB_PASSWORD=ab;${W}`,
    `DB_PASSWORD=${S}\nconnect ${S}`,
    `$env:API_TOKEN = "${W}"`,
    `$p = ConvertTo-SecureString "${W}" -AsPlainText -Force`,
    `net user admin ${S} /add`,
    `java -Ddb.password=${W} -jar app.jar`,
    `Server=db;User Id=app;Password=${W};Encrypt=true`,
    `DefaultEndpointsProtocol=https;AccountKey=${W}==;EndpointSuffix=core.windows.net`,
    `kubeadm join 10.0.0.1:6443 --token ${W}`,
    `docker login -u ci -p ${W} registry.example.com`,
    `echo ${W} | docker login --password-stdin`,
    `echo 'root:${W}' | chpasswd`,
    `mysql -uapp -p${W} -e status`,
    `redis-cli -h cache -a ${W} ping`,
    `htpasswd -bc /etc/users admin ${W}`,
    `curl -u ci:${W} https://repo.example`,
    `curl -H "Authorization: Bearer ${S}" https://api.example`,
    `curl -H "Authorization: token ${S}" https://api.example`,
    `curl -H 'X-Api-Key: ${S}' https://api.example`,
    `curl -d '{"password":"${W}"}' https://api.example`,
    `curl -d "{\\"password\\": \\"${W}\\"}" https://api.example`,
    `CREATE USER app WITH PASSWORD '${W}';`,
    `CREATE USER app IDENTIFIED BY '${W}';`,
    `machine git.example login ci password ${S}`,
    `requirepass ${W}`,
    `a=1\nserver.ssl.key-store-password:${W}`,
    `define('DB_PASSWORD', '${W}');`,
    `ENV API_TOKEN ${W}`,
    `agent join ${S} --now`,
    `key ${base64('openssh-key-v1\0')}${random(60)}`,
    `<server><password>${W}</password></server>`,
    `<add key="ApiKey" value="${W}" />`,
    `postgres://app:ab/${W}@db/app`,
    `postgres://app:p@${W}@db/app`,
    `redis://:${W}@cache:6379`,
    `app:${W}@tcp(db:3306)/app`,
    `jdbc:oracle:thin:app/${W}@db:1521/app`,
    `jdbc:mysql://db/app?user=app&password=${W}&ssl=true`,
    `https://${S}@git.example/repo`,
    `https://fn.example/api?code=${S}`,
    `https://files.example/a?sv=2024&sig=${S}%3D`,
    `https://chat.example.com/hooks/${S}`,
    `https://hooks.${'slack'}.com/services/T000/B000/${W}`,
    `https://api.telegram.org/bot123456789:${random(35)}/sendMessage`,
    `echo ${base64(`DB_PASSWORD=${W}\n`)} | base64 -d`,
    pem,
    `  ${pem.replaceAll('\n', '\\n')}`,
    `passwd: $6$salt$${random(40)}`,
  ])('%j', (text) => {
    for (const encode of [(same) => same, (plain) => gzip(`#!/bin/sh\n${plain}\n`)]) {
      const output = shown({ a: encode(text) })
      expect(output).not.toContain(W)
      expect(output).not.toContain(base64(`DB_PASSWORD=${W}\n`))
    }
    expect(new Secrets().scrub(text)).not.toContain(W)
  })
})

describe('by its format', () => {
  test.each([
    ['GitHub', ['ghp', random(36)].join('_')],
    ['Google', `AI${'za'}${random(35)}`],
    ['SendGrid, through secretlint', ['SG', random(22), random(43)].join('.')],
    ['Tailscale, through secretlint', ['tskey', 'auth', random(12), random(32)].join('-')],
    ['Docker, through secretlint', ['dckr', 'pat', random(27)].join('_')],
    ['a vendor that nobody lists', ['acme', 'live', random(32)].join('_')],
  ])('%s', (_, token) => {
    expect(shown({ note: `use ${token}. Or ask.` })).toContain('use (sensitive value)')
    expect(shown({ note: `use ${token}. Or ask.` })).not.toContain(W)
  })
})

describe('what only sounds like a secret stays readable', () => {
  test.each([
    { authorization: 'AWS_IAM', authorization_type: 'NONE', http_tokens: 'required' },
    { MAX_TOKENS: '1024', TOKEN_EXPIRY: '3600', tokenTTL: '1h', password_length: 24 },
    { secret_id: 'prod/db', secret_name: 'db', existingSecret: 'app-v1', token_policies: ['ci'] },
    { imagePullSecrets: [{ name: 'registry' }], automountServiceAccountToken: true },
    { secret: [{ secret_name: 'tls', default_mode: '0644', items: [{ key: 'tls.crt' }] }] },
    { secret_key_ref: [{ secret: 'payments-api-key', version: 'latest' }] },
    { secrets: [{ name: 'DB_PASSWORD', valueFrom: 'arn:aws:ssm:eu-west-1:1:parameter/db' }] },
    { kms_key: '1234abcd-12ab-34cd-56ef-1234567890ab', key: 'fn/3f9a1c7e5b2d.zip' },
    { encryption_key: 'arn:aws:kms:eu-west-1:1:key/1234abcd-12ab', hash_key: 'id' },
    { ssl_key: 'server.key', private_key: '/etc/ssl/private/server.key' },
    { StringEquals: { 'token.actions.githubusercontent.com:sub': 'repo:acme/app:ref:main' } },
    { Action: ['secretsmanager:GetSecretValue'], Resource: 'arn:aws:secretsmanager:::secret:a' },
    { a: 'https://example.com:8443/users/a@example.com', b: 'ssh://git@example.com/acme/app' },
    { a: 'DB_PASSWORD=$(vault read db) TOKEN=${TOKEN} run --password-file /run/secrets/db' },
    { a: 'mysql -uapp -p"$PASSWORD" && mkdir -p /srv/app && ssh -p 2222 host' },
    { description: 'Rotates the password of the database. Basic authentication is off.' },
    { description: 'Error retrieving credentials: access denied for token refresh' },
    { a: 'unset "DB_PASSWORD", "DB_HOST"', b: 'scopes are secret:read and token:write' },
    { ami: 'ami-0a1b2c3d4e5f67890', image: `app@sha256:${'3f9a1c7e'.repeat(8)}` },
  ])('%j', (values) => {
    expect(shown({ values })).not.toContain('sensitive')
  })

  test('what follows a secret in its line or its block', () => {
    const output = shown({
      a: `Server=db;Password=${W};Encrypt=true`,
      b: `https://a.example/?token=${W}&page=2`,
      c: `a: &a\n  password: |\n    ${W}\n  port: 5432\nb: *a`,
    })
    for (const rest of [';Encrypt=true', '&page=2', 'port: 5432']) expect(output).toContain(rest)
  })
})
