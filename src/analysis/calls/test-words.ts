// Lists the words that show a program, script or task to be one that runs tests.

/**
 * Alternatives for a regular expression, each of which is a whole word of a name such as `test:unit` or `run_tests.sh`.
 * A word that often means something else, such as `spec` or `robot`, is added only by a rule that can afford the mistake.
 */
export const TEST_WORDS =
  "(?:c|go|nex|py|run|unit|vi)?tests?|jest|mocha|ava|rspec|phpunit|tox|gotestsum|behave|bats|e2e";
