const DEPOT_LOCKERS = new Set(["station-road", "retail-park", "depot-gate"])

export function assertOurLocker(site: string): void {
  if (!DEPOT_LOCKERS.has(site)) {
    throw new Error(`${site} is not one of: ${[...DEPOT_LOCKERS].join(", ")}`)
  }
}
