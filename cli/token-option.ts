import { Option } from "commander";

export function tokenOption(): Option {
  return new Option("--token <token>", "act as the listener who made this token").env("BEATDEBATE_TOKEN");
}
