export interface Product {
  listCents: number
  costCents: number
}

const MAX_DISCOUNT = 0.3

export function enforcePriceLimits(product: Product, cents: number): void {
  const floor = Math.max(product.costCents, Math.ceil(product.listCents * (1 - MAX_DISCOUNT)))
  if (cents < floor || cents > product.listCents) {
    throw new RangeError(`The price must be between ${floor} and ${product.listCents} cents`)
  }
}
