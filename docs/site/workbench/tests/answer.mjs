// @ts-nocheck
// Gives the workbench's answer to each of the cases in tests/judge, which come
// as JSON on standard input.
import { readFileSync } from "node:fs";

import { causeOf } from "../compiler/causes.js";
import { withoutPasted } from "../compiler/pasted.js";
import { suspects } from "../state.js";

const { rules, name, cases } = JSON.parse(readFileSync(0, "utf8"));
const asked = { causeOf, withoutPasted, suspects }[name];
console.log(JSON.stringify(cases.map((each) => asked(rules, ...each))));
