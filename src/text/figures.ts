/** A cost too small for cents is still not nothing. */
export function dollars(amount: string | number): string {
  const value = Number(amount);
  if (value > 0 && value < 0.005) return "under $0.01";
  return `$${value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}

export function grouped(figure: string | number): string {
  return Number(figure).toLocaleString("en-US", { maximumFractionDigits: 2 });
}
