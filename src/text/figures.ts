/** Without `toLocaleString`, whose first call takes half as long as starting Node. */
function withCommas(digits: string): string {
  return digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}

/** A cost too small for cents is still not nothing. */
export function dollars(amount: string | number): string {
  const value = Number(amount);
  if (value > 0 && value < 0.005) return "under $0.01";
  return `$${withCommas(value.toFixed(2))}`;
}

export function grouped(figure: string | number): string {
  return withCommas(String(Number(Number(figure).toFixed(2))));
}
