import { expect, it } from "vitest";
import { reviewChange } from "../../../src/analysis/changes/review.js";
import { edited } from "../../support/edits.js";
import { PY } from "./samples.js";

it("lists a file with too many lines as not read, and judges the others", () => {
  const lines = 500_001;
  const large = `diff --git a/a.py b/a.py\n--- /dev/null\n+++ b/a.py\n@@ -0,0 +1,${lines} @@\n${"+x\n".repeat(lines)}`;
  expect(reviewChange(large + edited(PY, "def test_total", "@pytest.mark.skip\n$&"))).toMatchObject({
    problems: [{ type: "test_disabled" }],
    unread: [{ path: "a.py", reason: "too large" }],
  });
});
