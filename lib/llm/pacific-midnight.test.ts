import { expect, it } from "vitest";
import { nextPacificMidnight } from "./pacific-midnight";

it.each([
  ["winter", "2027-01-10T07:59:59Z", "2027-01-10T08:00Z"],
  ["midnight itself", "2027-01-10T08:00Z", "2027-01-11T08:00Z"],
  ["summer", "2027-07-01T18:20Z", "2027-07-02T07:00Z"],
  ["the day of 23 hours", "2027-03-14T08:30Z", "2027-03-15T07:00Z"],
  ["the day of 25 hours", "2027-11-07T07:30Z", "2027-11-08T08:00Z"],
])("finds the next midnight from %s", (_name, now, midnight) => {
  expect(nextPacificMidnight(Date.parse(now))).toBe(Date.parse(midnight));
});
