import { existsSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Frame, Probe, pace } from "./probe";

export interface Walk {
  readonly frames: readonly Frame[];
  readonly megabytes: number;
}

const NETHACK = "/usr/lib/games/nethack";

const PEERS = {
  NetHack: {
    program: `${NETHACK}/nethack-console`,
    async start(home: string): Promise<Probe> {
      for (const file of readdirSync(NETHACK)) symlinkSync(join(NETHACK, file), join(home, file));
      for (const file of ["perm", "record", "logfile", "xlogfile"]) writeFileSync(join(home, file), "");
      const NETHACKOPTIONS =
        "role:Valkyrie,race:human,gender:female,align:lawful,!legacy,!news,pettype:none,color,time";
      const probe = new Probe([this.program, "-d", home, "-u", "bench"], home, { env: { NETHACKOPTIONS } });
      await probe.until("Dlvl");
      // A greeting, or news of the moon, may be waiting for a key.
      for (let more = 0; more < 3; more++) await probe.press("\x1b", { quietMs: 100 });
      return probe;
    },
  },
  Boohu: {
    program: "/usr/games/boohu",
    async start(home: string): Promise<Probe> {
      const probe = new Probe([this.program, "-n"], home);
      for (let tries = 0; !probe.text.includes("HP:") && tries < 50; tries++) await probe.press(" ", { quietMs: 100 });
      return probe;
    },
  },
  Crawl: {
    program: "/usr/games/crawl",
    async start(home: string): Promise<Probe> {
      const options = ["weapon=unarmed", "show_more=false"].flatMap((option) => ["-extra-opt-first", option]);
      const probe = new Probe(
        [this.program, "-name", "bench", "-species", "Tr", "-background", "Be", "-seed", "1", ...options],
        home,
      );
      await probe.until("Health");
      return probe;
    },
  },
};

export type Peer = keyof typeof PEERS;
export const PEER_NAMES = Object.keys(PEERS) as Peer[];

/** Short games, so that few steps are taken after a monster has come. Nothing, if the game is not installed. */
export async function walkPeer(name: Peer, folder: string, games: number, steps: number): Promise<Walk | undefined> {
  const peer = PEERS[name];
  if (!existsSync(peer.program)) return undefined;
  const frames: Frame[] = [];
  let megabytes = 0;
  for (let game = 0; game < games; game++) {
    await using probe = await peer.start(mkdtempSync(join(folder, "peer-")));
    await probe.rest(500);
    frames.push(...(await pace(probe, steps)));
    megabytes = probe.residentMegabytes;
  }
  return { frames, megabytes };
}
