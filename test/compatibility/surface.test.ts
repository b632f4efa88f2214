import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { fleetForTest } from "../support/troubled-fleet.js";
import { missingFrom, SURFACE_FILE, surfaceOf } from "./surface.js";

it("still has every name that a release has had", async () => {
  const surface = await surfaceOf(await fleetForTest());
  expect(missingFrom(surface, JSON.parse(readFileSync(SURFACE_FILE, "utf8")))).toEqual([]);
});

it("minds a name that goes, and not one that comes", () => {
  const promised = { flags: "--a --b", outputs: "c" };
  expect(missingFrom({ flags: ["--a", "--b", "--new"], outputs: ["c"], more: ["d"] }, promised)).toEqual([]);
  expect(missingFrom({ flags: ["--a"] }, promised)).toEqual(["flags: --b", "outputs: c"]);
});
