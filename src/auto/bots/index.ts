/** Programs that play whole runs from `PlayerView` alone, to test the game and to measure its balance. */
export { type GameResult, type Match, type PlayedGame, playGame } from "./play";
export { STYLES, type Style } from "./styles";
