// What a bot or a tool needs; docs/bots.md shows how to use it. It is all that the package exports.

export { type Bot, STYLES, type Style } from "./auto/bots/bot";
export { type GameResult, type Match, type PlayedGame, playGame } from "./auto/bots/play";
export { forecastFetch, loadsOn } from "./auto/fetch";
export { frontierOf, routeTo } from "./auto/routes";
export { Trip } from "./auto/trip";
export type { GearId, ItemId, WeaponId } from "./content/items";
export type { MonsterId } from "./content/monsters";
export type { RelicId } from "./content/relics";
export type { Ruleset } from "./content/ruleset";
export type { ZoneId } from "./content/zones";
export { type Drop, forecastDrop, shadowsBelow } from "./game/across";
export { type Command, RULES_VERSION } from "./game/command";
export { Game, type StepResult } from "./game/game";
export { type KnownPlace, knownPlaces } from "./game/places";
export { type Prediction, predict, validTargets } from "./game/predict";
export type { Outcome, RunOptions, RunSnapshot } from "./game/snapshot";
export type { PlayerView, Scene } from "./game/view";
export { DIRECTIONS, type Direction, directionTo, distance, type Point, toward } from "./map/geometry";
export { TileType } from "./map/tile";
export { normaliseSeed } from "./random/seed";
export { CodeError, makeCode, openCode, type SharedGame } from "./save/code";
export type { GameEvent, Refusal } from "./systems/events";
