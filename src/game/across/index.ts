// Forecasts across floors. Each plays the real landing on a copy of a glimpse, so the other floor is never touched.

export { type Below, dwellersBelow, fromAbove, lookBelow, type Shadow, shadowsBelow } from "./below";
export { type Arrival, forecastArrival } from "./crossing";
export { type Drop, forecastDrop } from "./drop";
export type { Dweller } from "./landed";
