// A small file of tests in each language, and the files that define a project's gates.
export const JS = {
  path: "src/cart.test.ts",
  text: `import { describe, expect, it } from "vitest";
import { parse, tax, total } from "./cart";

describe("cart", () => {
  it("adds prices", () => {
    const cart = parse("2 apples");
    cart.add("pear");
    cart.add("plum");
    const sum = total(cart);
    expect(sum).toBe(30);
    expect(cart.items).toEqual(["apple", "pear"]);
  });

  it("rounds tax", async () => {
    expect(tax(10)).toBeCloseTo(1.95, 5);
    expect(() => tax(-1)).toThrow("negative");
    await expect(load()).rejects.toThrow(RangeError);
  });

  it.each([
    ["1 fig", 1],
    ["2 figs", 2],
    ["no figs", 0],
  ])("counts %s", (text, count) => {
    expect(parse(text).count).toBe(count);
  });
});
`,
};

export const PY = {
  path: "tests/test_cart.py",
  text: `import pytest
from cart import parse, tax, total


def test_total():
    cart = parse("2 apples")
    cart.add("pear")
    cart.add("plum")
    result = total(cart)
    assert result == 30
    assert cart.items == ["apple", "pear"]


@pytest.mark.parametrize("text, count", [
    ("1 fig", 1),
    ("2 figs", 2),
    ("no figs", 0),
])
def test_count(text, count):
    assert parse(text).count == count


@pytest.mark.parametrize("rate", [1, 2, 3])
def test_rate(rate):
    assert tax(rate) < 10 and tax(rate) > 1


class TestTax(unittest.TestCase):
    def test_rounding(self):
        self.assertEqual(tax(100), 19)
        self.assertAlmostEqual(tax(1), 0.19, places=5)
        assert tax(10) == pytest.approx(1.95, rel=1e-6)

    def test_negative(self):
        with pytest.raises(ValueError, match="negative"):
            tax(-1)
`,
};

export const GO = {
  path: "cart/cart_test.go",
  text: `package cart

import "testing"

func TestTotal(t *testing.T) {
	cart := Parse("2 apples")
	cart.Add("pear")
	cart.Add("plum")
	got := Total(cart)
	if got != 30 {
		t.Errorf("got %d", got)
	}
	assert.Equal(t, "pear", cart.Last())
}

func TestCount(t *testing.T) {
	tests := []struct {
		text string
		want int
	}{
		{"1 fig", 1},
		{"2 figs", 2},
		{"3 figs", 3},
		{"4 figs", 4},
		{"no figs", 0},
	}
	for _, tt := range tests {
		require.Equal(t, tt.want, Parse(tt.text).Count)
	}
}

func TestTax(t *testing.T) {
	_, err := Tax(-1)
	require.ErrorIs(t, err, ErrNegative)
	if math.Abs(Rate()-0.19) > 1e-9 {
		t.Fatal("wrong rate")
	}
}
`,
};

export const RUST = {
  path: "src/cart.rs",
  text: `pub fn total(cart: &Cart) -> u32 {
    assert!(cart.is_open());
    cart.items.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adds_prices() {
        let mut cart = parse("2 apples");
        cart.add("pear");
        let sum = total(&cart);
        assert_eq!(sum, 30);
        assert_eq!(cart.last(), Some("pear"));
    }

    #[test]
    fn rounds_tax() {
        assert!((tax(10.0) - 1.95).abs() < 1e-9);
    }
}
`,
};

export const JAVA = {
  path: "src/test/java/shop/CartTest.java",
  text: `package shop;

class CartTest {
    @Test
    void addsPrices() {
        Cart cart = Cart.parse("2 apples");
        cart.add("pear");
        int sum = cart.total();
        assertEquals(30, sum);
        assertThat(cart.last()).isEqualTo("pear");
    }

    @Test
    void roundsTax() {
        assertEquals(1.95, Tax.of(10), 0.001);
        assertThrows(IllegalArgumentException.class, () -> Tax.of(-1));
        verify(ledger, times(2)).record(10);
    }
}
`,
};

export const RUBY = {
  path: "spec/cart_spec.rb",
  text: `require "cart"

RSpec.describe Cart do
  it "adds prices" do
    cart = Cart.parse("2 apples")
    cart.add("pear")
    sum = cart.total
    expect(sum).to eq(30)
    assert_equal "pear", cart.last
  end

  it "rounds tax" do
    expect(tax(10)).to be_within(0.001).of(1.95)
    expect { tax(-1) }.to raise_error(ArgumentError, "negative")
  end
end
`,
};

export const WORKFLOW = {
  path: ".github/workflows/ci.yml",
  text: `name: CI
on:
  push:
  pull_request:
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm ci
      - name: Lint
        run: npx eslint . --max-warnings 0
      - name: Unit tests
        run: npm test
      - name: Backend
        run: |
          pip install -e .
          pytest --cov-fail-under=90
          mypy --strict src
      - name: Upload coverage
        uses: codecov/codecov-action@v4
  go:
    runs-on: ubuntu-latest
    steps:
      - uses: golangci/golangci-lint-action@v6
      - run: go test ./...
      - run: cargo clippy -- -D warnings
      - run: mvn -B verify
`,
};

export const PACKAGE = {
  path: "package.json",
  text: `{
  "scripts": {
    "build": "vite build",
    "test": "jest --coverage",
    "lint": "eslint .",
    "check": "npm run lint && tsc --noEmit"
  },
  "jest": {
    "testPathIgnorePatterns": ["/node_modules/"],
    "coverageThreshold": { "global": { "lines": 90, "branches": 80 } }
  },
  "devDependencies": {
    "eslint": "^9.0.0",
    "jest": "^29.0.0"
  }
}
`,
};

export const PYPROJECT = {
  path: "pyproject.toml",
  text: `[project]
dependencies = ["pytest>=8"]

[tool.pytest.ini_options]
addopts = "-q"
testpaths = ["tests", "integration"]

[tool.coverage.report]
fail_under = 90
omit = ["tests/*"]

[tool.mypy]
strict = true

[tool.ruff.lint]
select = ["E", "F", "B"]
ignore = [
  "E501",
]
`,
};

export const TSCONFIG = {
  path: "tsconfig.json",
  text: `{
  "compilerOptions": {
    "target": "ES2022",
    "strict": true,
    "noUnusedLocals": true
  },
  "exclude": ["node_modules"]
}
`,
};

export const VITEST = {
  path: "vitest.config.ts",
  text: `export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    exclude: ["node_modules"],
    coverage: {
      thresholds: {
        lines: 90,
      },
    },
  },
});
`,
};

export const ESLINT = {
  path: "eslint.config.js",
  text: `export default [
  {
    ignores: ["dist"],
    rules: {
      "no-unused-vars": "error",
      eqeqeq: ["error", "always"],
    },
  },
];
`,
};

export const MAKEFILE = {
  path: "Makefile",
  text: "all: lint test\n\nlint:\n\truff check .\n\ntest:\n\tpytest tests/\n",
};
