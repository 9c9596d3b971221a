import { Application } from "../../src/app/application";
import { DEFAULT_PREFERENCES } from "../../src/ui/preferences";
import { Emulator } from "./emulator";
import { FakeDevice } from "./fake-device";
import { MemoryStorage } from "./memory-storage";

/** The whole application, on a device and a storage that are only memory. */
export function launched(storage = new MemoryStorage(), startup = {}, capabilities = {}) {
  const [device, emulator, exits] = [new FakeDevice(capabilities), new Emulator(), []];
  const archive = { storage, clock: device, player: "p" };
  const onExit = (isWell, lines) => exits.push([isWell, ...lines]);
  const defaults = { configured: DEFAULT_PREFERENCES, options: { seed: "a" }, onExit };
  const application = new Application(device, archive, { ...defaults, ...startup });
  application.show();
  const press = async (keys: Iterable<string> = "") => {
    for (const key of keys) {
      device.pass(1000);
      device.send(key);
      device.pass(200);
    }
    // What the platform has answered is drawn after this.
    await new Promise(setImmediate);
    await emulator.feed(device.written.splice(0).join(""));
    return emulator.screen();
  };
  return { application, archive, device, exits, press };
}
