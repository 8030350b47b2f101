import { Refusal } from "../refusal";

export function bearerToken(headers: Headers): string | undefined {
  return headers.get("authorization")?.match(/^Bearer +(.+)$/i)?.[1];
}

export function unauthorized(message: string): Refusal {
  return new Refusal("unauthorized", message, { "WWW-Authenticate": "Bearer" });
}
