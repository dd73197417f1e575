import { ok } from "node:assert";
import { test } from "node:test";
import { balancer } from "../lib/balancer";

test("can see the docks", () => ok("occupancy" in balancer.tools));
