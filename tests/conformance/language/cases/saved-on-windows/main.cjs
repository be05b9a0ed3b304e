"use strict";
console.log(JSON.stringify(`a
b`), require("./data.json"));
try {
  require("./tool.cjs");
} catch (error) {
  console.log(error.name);
}
import("./tool.mjs").then(({ name }) => console.log(name));
