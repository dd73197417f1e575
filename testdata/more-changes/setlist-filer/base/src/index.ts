import { fileReturn } from "./filer.js";

console.log(await fileReturn(process.argv[2]));
