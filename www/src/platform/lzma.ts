// Unpacks what the build packed: the .lzma format with its size given, and lp = pb = 0. The names
// are those of the LZMA specification.

/** Where each table of probabilities starts. */
const [IS_MATCH, IS_REP, IS_REP_G0, IS_REP_G1, IS_REP_G2, IS_REP0_LONG] = [0, 12, 24, 36, 48, 60];
const [POS_SLOT, POS_SPECIAL, ALIGN, LENGTH, REP_LENGTH, LITERAL] = [72, 328, 443, 459, 733, 1007];

/** Each character of `packed` is one byte. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const byteAt = (index: number): number => packed.charCodeAt(index);
  const lc = byteAt(0);
  if (lc > 8) throw new Error("this LZMA stream uses alignment");
  const out = new Uint8Array(byteAt(5) | (byteAt(6) << 8) | (byteAt(7) << 16) | (byteAt(8) << 24));
  const chances = new Uint16Array(LITERAL + (0x300 << lc)).fill(1024);
  // The range and the code. As plain variables, values past 2^31 would be allocated one by one.
  const coder = Uint32Array.of(-1, 0) as Uint32Array & Record<0 | 1, number>;
  let read = 14;
  while (read < 18) coder[1] = (coder[1] << 8) | byteAt(read++);

  /** One bit, by the adaptive chance at `index`, or by an even one. */
  const bit = (index: number = -1): number => {
    const chance = index < 0 ? 0 : (chances[index] as number);
    const bound = index < 0 ? coder[0] >>> 1 : Math.imul(coder[0] >>> 11, chance) >>> 0;
    const isOne = coder[1] >= bound;
    if (isOne) coder[1] -= bound;
    coder[0] = isOne && index >= 0 ? coder[0] - bound : bound;
    if (index >= 0)
      chances[index] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    if (coder[0] < 1 << 24) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | byteAt(read++);
    }
    return isOne ? 1 : 0;
  };
  const tree = (table: number, bits: number): number => {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + bit(table + node);
    return node - (1 << bits);
  };
  const reverseTree = (table: number, bits: number): number => {
    let value = 0;
    for (let i = 0, node = 1; i < bits; i++) {
      node = 2 * node + bit(table + node);
      value |= (node & 1) << i;
    }
    return value;
  };
  const lengthBy = (table: number): number => {
    if (!bit(table)) return 2 + tree(table + 2, 3);
    return bit(table + 1) ? 18 + tree(table + 18, 8) : 10 + tree(table + 10, 3);
  };
  const distanceFor = (length: number): number => {
    const slot = tree(POS_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let high = 2 | (slot & 1);
    if (slot < 14) return (high << bits) + reverseTree(POS_SPECIAL + (high << bits) - slot, bits);
    for (let i = 4; i < bits; i++) high = 2 * high + bit();
    return 16 * high + reverseTree(ALIGN, 4);
  };
  /** `expected` guides the bits for as long as they agree with it, unless it is negative. */
  const literal = (previous: number, expected: number): number => {
    const table = LITERAL + 0x300 * (previous >> (8 - lc));
    let node = 1;
    for (let shift = 7, agrees = expected >= 0; shift >= 0; shift--) {
      const guess = (expected >> shift) & 1;
      node = 2 * node + bit(table + node + (agrees ? (1 + guess) << 8 : 0));
      agrees &&= (node & 1) === guess;
    }
    return node;
  };

  /** The last four distances, less one. */
  const reps = new Int32Array(4) as Int32Array & Record<0, number>;
  for (let at = 0, state = 0; at < out.length; ) {
    if (!bit(IS_MATCH + state)) {
      out[at] = literal(
        at && (out[at - 1] as number),
        state < 7 ? -1 : (out[at - reps[0] - 1] as number),
      );
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    const isRep = bit(IS_REP + state);
    const rep = !isRep
      ? 3
      : bit(IS_REP_G0 + state) && (bit(IS_REP_G1 + state) ? 2 + bit(IS_REP_G2 + state) : 1);
    const isShort = rep === 0 && !bit(IS_REP0_LONG + state);
    const length = isShort ? 1 : lengthBy(isRep ? REP_LENGTH : LENGTH);
    const distance = isRep ? (reps[rep] as number) : distanceFor(length);
    for (let i = rep; i > 0; i--) reps[i] = reps[i - 1] as number;
    reps[0] = distance;
    state = state < 7 ? 7 + isRep + Number(isShort) : 10 + isRep;
    for (const end = at + length; at < end; at++) out[at] = out[at - distance - 1] as number;
  }
  return out;
}
