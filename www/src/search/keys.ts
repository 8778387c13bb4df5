/** The search lab's keys in the URL. */

import { aCount, aNumber, anyText, listOf, oneOf } from "../app/keys";

export const MOST_COMPARED = 8;
export const MOST_THOUGHT = 5_000_000;

/** A `+` typed into an address arrives as a space. */
const aConfig = (text: string): string => text.toLowerCase().replaceAll(" ", "+");

export const SEARCH_KEYS = {
  tab: oneOf(["play", "metrics", "match"]),
  moves: (text: string): string[] => text.toLowerCase().split(",").filter(Boolean),
  side: oneOf(["black", "white"]),
  config: aConfig,
  think: aCount(1, MOST_THOUGHT),
  hints: oneOf(["on", "off"]),
  configs: listOf(aConfig, 1, MOST_COMPARED),
  nodes: aNumber,
  cull_sizes: anyText,
  cull_ratings: anyText,
  culls: oneOf(["absolute"]),
  openings: aCount(),
  move_nodes: aCount(),
  seed: aCount(),
};
