// The workbench as a user meets it.

import { expect } from "./support.js";

export const RULE = `format = 1
name = "Flat"
kind = "ladder"
start = 100
domain = { scores = [0, 50], gap = 200 }
[params]
prize = 7 # agreed at the meeting
[win]
winner = "prize"
loser = "-2"
`;

export const editor = (page) => page.getByRole("textbox", { name: "Rule file" });

export async function write(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function start(page, text = RULE) {
  await page.goto("index.html#/workbench?rule=thuai4&lang=en");
  await write(page, text);
  await expect(page.getByTestId("change-0")).toHaveText("+7");
}
