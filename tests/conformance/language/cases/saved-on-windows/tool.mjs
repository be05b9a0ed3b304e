#!/usr/bin/env node
export const name = "tool";
