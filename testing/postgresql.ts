import pg from "pg";

/** A server on which tests may make and drop databases. `.ci/run` starts one. */
export const POSTGRESQL_URL = process.env.BEATDEBATE_TEST_POSTGRESQL ?? "";

export async function createPostgresqlDatabase(): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `beatdebate_test_${crypto.randomUUID().replaceAll("-", "")}`;
  await runOnServer(`CREATE DATABASE ${name}`);
  const url = new URL(POSTGRESQL_URL);
  url.pathname = name;
  return { url: url.href, drop: () => runOnServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

async function runOnServer(sql: string): Promise<void> {
  const client = new pg.Client(POSTGRESQL_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
