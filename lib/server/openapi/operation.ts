import type { ZodObject, ZodType } from "zod";
import type { REPLIES } from "./replies";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export type Operation = {
  id: string;
  summary: string;
  /** Left out when anyone may call. A newcomer needs no cookie, but is known by one that is sent. */
  caller?: "newcomer" | "listener" | "tokenBearer" | "admin";
  query?: ZodObject;
  headers?: ZodObject;
  body?: ZodType;
  /** The body is a file. */
  upload?: true;
  reply?: keyof typeof REPLIES;
  /** The media types of replies that have no schema. */
  sends?: string[];
  /** Where it is not 200 with a reply, or 204 with none. */
  status?: number;
};

export type Operations = Record<`${Method} /api/${string}`, Operation>;
