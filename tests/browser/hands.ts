// A mouse and fingers that take points of the plan, in millimetres.
import type { Page } from "@playwright/test";
import type { Point } from "../../src/geometry/point.ts";
import { pixelAt } from "../support/canvas.ts";

export function mouseOf(page: Page) {
  const moveTo = async (at: Point) => page.mouse.move(...(await pixelAt(page, at)), { steps: 2 });
  /** Drags, and does not let go. */
  async function carry(from: Point, to: Point) {
    await moveTo(from);
    await page.mouse.down();
    await moveTo(to);
  }
  return {
    moveTo,
    carry,
    click: async (at: Point) => page.mouse.click(...(await pixelAt(page, at))),
    async drag(from: Point, to: Point) {
      await carry(from, to);
      await page.mouse.up();
    },
  };
}

export async function fingersOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  // The events keep their own time, so that a busy machine does not turn a tap into a long press.
  let timestamp = Date.now() / 1000;
  function send(type: "touchStart" | "touchMove" | "touchEnd", ...pixels: Point[]) {
    timestamp += 0.03;
    const touchPoints = pixels.map(([x, y], id) => ({ x, y, id }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
  return {
    /** One step of a gesture, with a pixel of the page for each finger that is down. */
    send,
    async tap(at: Point) {
      await send("touchStart", await pixelAt(page, at));
      await send("touchEnd");
    },
    async drag(from: Point, to: Point) {
      const [start, end] = [await pixelAt(page, from), await pixelAt(page, to)];
      await send("touchStart", start);
      await send("touchMove", end);
      await send("touchEnd");
    },
  };
}
